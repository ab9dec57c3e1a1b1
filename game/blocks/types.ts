/** The types of a Blocks level and move. Their schemas are in `level.ts`, which the rules do not load. */
import type { Level } from "../core/level.ts";
import { fieldsSince } from "../core/versions.ts";

export const GOALS = ["lines", "clear", "endless"] as const;
export const COUNTS = ["any", "spins", "fours"] as const;
export const ACTIONS = [
  "left",
  "right",
  "cw",
  "ccw",
  "flip",
  "soft",
  "hard",
  "hold",
  "undo",
] as const;
/** The moves that format 2 added. */
export const NEWER_ACTIONS: readonly string[] = ["flip", "undo"];

export const RANGES = {
  width: [4, 30],
  height: [8, 40],
  startLevel: [1, 20],
  lines: [1, 10_000],
} as const;

/** The fields that format 2 added. Read them with `optionsOf`. */
export interface Options {
  hold: boolean;
  /** Whether a piece may make a half turn. */
  flip: boolean;
  /** Which clears count toward the goal `lines`. */
  counts: typeof COUNTS[number];
}

export const DEFAULT_OPTIONS: Options = { hold: true, flip: false, counts: "any" };

export interface BlocksLevel extends Level, Partial<Options> {
  game: "blocks";
  size: [width: number, height: number];
  goal: typeof GOALS[number];
  /** How many lines the goal `lines` asks for. */
  lines: number;
  startLevel: number;
  /** Random rows with a gap, under `board`. */
  garbageRows: number;
  /** The whole supply in order. Absent or empty, pieces come in shuffled bags of seven. */
  pieces?: string;
  /** Rows resting on the floor, top one first. */
  board: string[];
}

export type ActionName = typeof ACTIONS[number];

export interface BlocksAction {
  do: ActionName;
}

export function optionsOf(level: BlocksLevel): Options {
  const { hold, flip, counts } = fieldsSince(2, level, level);
  return {
    hold: hold ?? DEFAULT_OPTIONS.hold,
    flip: flip ?? DEFAULT_OPTIONS.flip,
    counts: level.goal === "lines" && counts || DEFAULT_OPTIONS.counts,
  };
}

/** Whether a move can do anything on a level. Undo is for puzzles: a fixed supply and a goal. */
export function allows(level: BlocksLevel, move: ActionName): boolean {
  if (move === "undo") return Boolean(level.pieces) && level.goal !== "endless";
  return move === "hold" || move === "flip" ? optionsOf(level)[move] : true;
}
