import type { Action, Setup } from "./moves.ts";
import type { State } from "./state.ts";
import type { FormatVersion } from "./versions.ts";

/**
 * The rules of one game: a deterministic function of a level, a setup and a list of moves.
 *
 * A state is changed in place, because a physics world cannot be copied cheaply. To go back, play
 * the moves again. Callers drive a game through `run.ts`, which holds what all games share.
 */
export interface Game<S extends State = State, A extends Action = Action> {
  /** Whether time passes in 60 Hz steps, so that a move is applied at the next of them. */
  stepped: boolean;
  /** Whether a setup is more than a seed, so that `Solver.deal` must make it. */
  dealt?: boolean;
  /** Loads anything heavy that the rules need, such as a physics engine. Only `start` can do without. */
  ready?(): Promise<void>;
  /** Starts a level that has no errors. Throws a `Refusal` if the setup does not fit it. */
  start(level: S["level"], setup: Setup): S;
  /**
   * Lets play run on to `time` and sets `state.time` to it, or to the moment the game ended.
   * The result must not depend on how the time is cut into calls.
   */
  advance(state: S, time: number): void;
  /** Makes a move now. Throws a `Refusal`, and changes nothing, if it is illegal. */
  apply(state: S, action: A): void;
  /** The stars, 1 to 3, of a game that was won. */
  stars(state: S): number;
  /** What the `replay` command prints beside the outcome, score and lives. */
  summary(state: S): Record<string, unknown>;
  /** Whether earlier moves are still playing out, so that a replay should run on. */
  unsettled?(state: S): boolean;
  /** Whether a move is help, such as a hint. A proof may not use help. */
  isHelp?(action: A): boolean;
  /** Whether a move is help so great that the game may not go on a score table. */
  keepsOffTables?(action: A): boolean;
  /** The format that brought a move, where that move is also allowed on older levels. */
  formatOf?(action: A): FormatVersion;
  /** Whether the level has no goal: it has no verdict, and its score stands however it ends. */
  isEndless?(level: S["level"]): boolean;
  /** For relaxed play: the level without this game's own clocks, such as Link's limit per move. */
  relax?(level: S["level"]): S["level"];
  /** Frees what the garbage collector cannot. */
  dispose?(state: S): void;
}
