import { stepAtOrAfter, timeOfStep } from "../core/clock.ts";
import type { Game } from "../core/game.ts";
import { playRecorded, type Replay, setupOf } from "../core/replay.ts";
import { advanceRun, disposeRun, type Run, startRun } from "../core/run.ts";
import type { Search } from "../core/search.ts";
import type { State } from "../core/state.ts";

/** How much play passes between two chances to stop, in a game that steps. */
const STRIDE_MS = 100;

/** Ends as `readEnding` does, but yields on the way, even in a long wait between two moves. */
export function* endingOf(game: Game, replay: Replay): Search<State> {
  const run = startRun(game, replay.level, setupOf(replay));
  const { state } = run;
  try {
    for (const [index, move] of replay.moves.entries()) {
      yield* advanceTo(run, move.t);
      playRecorded(run, move, index);
      yield 0;
    }
    yield* advanceTo(run, replay.duration ?? 0);
    while (state.outcome === "playing" && game.unsettled?.(state)) {
      yield* advanceTo(run, timeOfStep(stepAtOrAfter(state.time + 1)));
    }
    return { ...state };
  } finally {
    disposeRun(run);
  }
}

function* advanceTo(run: Run, time: number): Search<void> {
  const { game, state } = run;
  while (state.outcome === "playing" && state.time < time) {
    advanceRun(run, game.stepped ? Math.min(time, state.time + STRIDE_MS) : time);
    state.events.length = 0;
    yield 0;
  }
}
