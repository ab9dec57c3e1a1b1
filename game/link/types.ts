import type { Setup } from "../core/moves.ts";
import type { Cell, Level } from "../core/level.ts";
import type { Gravity } from "./board/gravity.ts";

/** A word, a sum or an emoji; or a picture as a data URL, with `text` as its name. */
export type Face = string | { text: string; picture?: string };
export type FacePair = [first: Face, second: Face];

/** What format 2 added. Read these through `newerFields`, and see docs/link.md. */
export interface NewerFields {
  /** The name of a built-in tile set. */
  tiles?: string;
  faces?: Face[];
  pairs?: FacePair[];
  /** Rows over the board, with `*` for ice. */
  covers?: string[];
  /** How many are free before they cost lives. */
  hints?: number;
  shuffles?: number;
}

export interface LinkLevel extends Level, NewerFields {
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
  /** Opposite sides of two different pairs. */
  | { do: "miss"; a: Cell; b: Cell }
  | { do: "hint" }
  | { do: "undo" }
  | { do: "shuffle"; board: string[] };

export interface LinkSetup extends Setup {
  /** The board with a face on every `?`. */
  deal?: string[];
}
