/** The types of a Blocks level and move. Their schemas are in `level.ts`, which the rules do not load. */
import type { Level } from "../core/level.ts";

export const GOALS = ["lines", "clear", "endless"] as const;
export const ACTIONS = ["left", "right", "cw", "ccw", "soft", "hard", "hold"] as const;

export const RANGES = {
  width: [4, 30],
  height: [8, 40],
  startLevel: [1, 20],
  lines: [1, 10_000],
} as const;

export interface BlocksLevel extends Level {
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
