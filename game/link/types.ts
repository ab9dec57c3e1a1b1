import type { Setup } from "../core/moves.ts";
import type { Cell, Level } from "../core/level.ts";
import type { Gravity } from "./board/gravity.ts";

export interface LinkLevel extends Level {
  game: "link";
  /** How many faces, from `A` on, the `?` cells are dealt from. */
  kinds: number;
  gravity: Gravity;
  /** Seconds allowed without a match; 0 for none. */
  moveLimit: number;
  /** Seconds gained by a match. */
  timeBonus: number;
  /** Rows of equal length, from the top. */
  board: string[];
}

export type LinkAction =
  | { do: "match"; a: Cell; b: Cell }
  | { do: "hint" }
  | { do: "undo" }
  | { do: "shuffle"; board: string[] };

export interface LinkSetup extends Setup {
  /** The version of the dealer that made the deal and the shuffles; by default the current one. */
  dealer?: number;
  /** The board with a face on every `?`. */
  deal?: string[];
}
