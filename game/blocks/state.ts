/** A game of Blocks in progress. */
import type { Message } from "../core/message.ts";
import type { State } from "../core/state.ts";
import type { Falling } from "./field/falling.ts";
import type { Field } from "./field/field.ts";
import type { Kind, Piece } from "./field/pieces.ts";
import type { Award, Streak } from "./field/scoring.ts";
import type { Supply } from "./field/supply.ts";
import type { BlocksLevel } from "./types.ts";

export type BlocksEvent =
  | { type: "slide" | "turn" | "soft" | "hold" | "undo" | "faster" }
  /** A hard drop of so many rows, which ended at `piece`. */
  | { type: "drop"; piece: Piece; rows: number }
  /** `field` is the one that the piece came to rest on. */
  | { type: "lock"; piece: Piece; field: Field; award: Award }
  /** A life was lost on `field`, and the level starts over. */
  | { type: "restart"; field: Field; cause: Message };

/** What starts over when a life is lost. */
export interface Attempt {
  field: Field;
  falling: Falling;
  /** How many pieces have left the supply. */
  taken: number;
  held?: Kind;
  /** Whether hold has been used since a piece last locked. */
  holdUsed: boolean;
  lines: number;
  /** Those of the lines that count toward the goal. */
  counted: number;
  streak: Streak;
  score: number;
}

export interface BlocksState extends State<BlocksLevel, BlocksEvent>, Attempt {
  firstField: Field;
  supply: Supply;
  /** Where undo is allowed: how things stood as each piece of this life came into play. */
  history: Attempt[];
  /** Whether a piece has been taken back. */
  undone: boolean;
  /** How many pieces have locked, in all the lives. No rule reads it. */
  locked: number;
  /** What each earlier life had reached when it was lost. No rule reads it. */
  lostAttempts: Pick<Attempt, "score" | "lines">[];
}

export const LINES_PER_SPEED = 10;

/** The level that sets the speed and multiplies the points. */
export function speedOf({ level, lines }: BlocksState): number {
  return level.startLevel + Math.floor(lines / LINES_PER_SPEED);
}

/** The lines, or the rows with starting cells, that stand between the player and the goal. */
export function rowsToGo({ level, counted, field }: BlocksState): number {
  if (level.goal === "endless") return Infinity;
  if (level.goal === "lines") return Math.max(0, level.lines - counted);
  return field.rows.filter((row) => row.starting).length;
}

/** How near the goal is, from 0 to 1, on a level that has one. */
export function progressOf(state: BlocksState): number {
  return 1 - rowsToGo(state) / rowsToGo({ ...state, counted: 0, field: state.firstField });
}
