/** One game being played: the rules that hold in every game, and the record of its moves. */
import { stepAtOrAfter, timeOfStep } from "./clock.ts";
import type { Game } from "./game.ts";
import type { Action, Move, Setup } from "./moves.ts";
import { LIMITS } from "./limits.ts";
import { message, Refusal } from "./message.ts";
import { lose, type State } from "./state.ts";

export interface Run<S extends State = State, A extends Action = Action> {
  game: Game<S, A>;
  setup: Setup;
  state: S;
  moves: Move<A>[];
}

export function startRun<S extends State, A extends Action>(
  game: Game<S, A>,
  level: S["level"],
  setup: Setup,
): Run<S, A> {
  return { game, setup, state: game.start(level, setup), moves: [] };
}

/** Lets play run on to `time`. An earlier time does nothing. */
export function advanceRun({ game, state }: Run, time: number): void {
  const until = Math.min(time, LIMITS.replayMs);
  if (isPlaying(state) && until > state.time) game.advance(state, until);
  if (isPlaying(state) && until === LIMITS.replayMs) lose(state, message("app.replayFull"));
}

/** Makes and records a move. Throws a `Refusal` if it is illegal. */
export function playMove<S extends State, A extends Action>(run: Run<S, A>, move: Move<A>): void {
  const { game, state, moves } = run;
  const previous = moves.at(-1)?.t ?? 0;
  if (move.t < previous) throw new Refusal(message("app.moveTooEarly", { t: move.t, previous }));
  advanceRun(run, game.stepped ? timeOfStep(stepAtOrAfter(move.t)) : move.t);
  if (!isPlaying(state)) {
    throw new Refusal(message("app.moveAfterEnd", { how: state.cause ?? message("app.wasWon") }));
  }
  if (move.do === "end") lose(state, message("app.gaveUp"));
  else game.apply(state, move as A);
  moves.push(move);
  if (isPlaying(state) && moves.length === LIMITS.replayMoves) {
    lose(state, message("app.replayFull"));
  }
}

/** Runs on until the moves already made have played out. */
export function settleRun(run: Run): void {
  while (isPlaying(run.state) && run.game.unsettled?.(run.state)) {
    advanceRun(run, timeOfStep(stepAtOrAfter(run.state.time + 1)));
  }
}

export function disposeRun({ game, state }: Run): void {
  game.dispose?.(state);
}

function isPlaying(state: State): boolean {
  return state.outcome === "playing";
}
