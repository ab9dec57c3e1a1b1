/** Replays and proofs: recording them, and running them again. */
import type { Game } from "./game.ts";
import type { Action, Move, Proof, Setup } from "./moves.ts";
import type { Level } from "./level.ts";
import { type Message, message, Refusal } from "./message.ts";
import { advanceRun, disposeRun, playMove, type Run, settleRun, startRun } from "./run.ts";
import { livesLost, type State } from "./state.ts";
import { highestFormat } from "./versions.ts";

export interface Replay<L extends Level = Level, A extends Action = Action> extends Proof<A> {
  level: L;
}

export function recordProof<S extends State, A extends Action>(run: Run<S, A>): Proof<A> {
  return { format: 1, ...run.setup, moves: [...run.moves], duration: run.state.time };
}

export function recordReplay<S extends State, A extends Action>(
  run: Run<S, A>,
): Replay<S["level"], A> {
  const { level } = run.state;
  const formats = run.moves.map((move) => run.game.formatOf?.(move as A) ?? 1);
  return { ...recordProof(run), format: highestFormat([level.format, ...formats]), level };
}

/** A proof put together with its level, as that is now. */
export function replayOf(level: Level, { format, ...proof }: Proof): Replay {
  return { format: highestFormat([format, level.format]), level, ...proof };
}

/** The part of a replay that its game starts from. */
export function setupOf(replay: Proof & { level?: Level }): Setup {
  const { format: _format, level: _level, moves: _moves, duration: _duration, ...setup } = replay;
  return setup;
}

/**
 * Plays a replay up to `until`, by default all of it. The caller disposes of the run.
 * Throws a `Refusal` that names the first illegal move.
 */
export function rerun<S extends State, A extends Action>(
  game: Game<S, A>,
  replay: Replay<S["level"], A>,
  until = Infinity,
): Run<S, A> {
  const run = startRun(game, replay.level, setupOf(replay));
  for (const [index, move] of replay.moves.entries()) {
    if (move.t > until) break;
    try {
      playRecorded(run, move, index);
    } catch (error) {
      disposeRun(run);
      throw error;
    }
    run.state.events.length = 0;
  }
  advanceRun(run, until === Infinity ? replay.duration ?? 0 : until);
  run.state.events.length = 0;
  return run;
}

/** Makes the move that is at `index` in a replay. A refusal names it. */
export function playRecorded<S extends State, A extends Action>(
  run: Run<S, A>,
  move: Move<A>,
  index: number,
): void {
  try {
    playMove(run, move);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const params = { number: index + 1, move: move.do, t: move.t, reason: error.reason };
    throw new Refusal(message("app.illegalMove", params), `moves[${index}]`);
  }
}

/** Plays a whole replay, lets its last move play out, and gives what `read` makes of the end. */
export function readEnding<S extends State, A extends Action, T>(
  game: Game<S, A>,
  replay: Replay<S["level"], A>,
  read: (run: Run<S, A>) => T,
): T {
  const run = rerun(game, replay);
  try {
    settleRun(run);
    return read(run);
  } finally {
    disposeRun(run);
  }
}

/** Why a finished run is no proof, or nothing if it is one. */
export function runFault({ game, state, moves }: Run): Message | undefined {
  if (state.outcome !== "won") return message("app.proofNoWin");
  if (livesLost(state) > 0) return message("app.proofLostLife");
  if (moves.some((move) => game.isHelp?.(move))) return message("app.proofHelped");
}

/** Why `proof` does not prove `level`, or nothing if it does. */
export function proofFault(game: Game, level: Level, proof: Proof): Message | undefined {
  try {
    return readEnding(game, { ...proof, level }, runFault);
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}
