import type { BlocksLevel } from "./types.ts";

/** A level with every field at its default. */
export const BLANK_LEVEL: BlocksLevel = {
  format: 1,
  game: "blocks",
  title: "Untitled",
  author: "",
  description: "",
  timeLimit: 0,
  lives: 3,
  size: [10, 20],
  goal: "lines",
  lines: 40,
  startLevel: 1,
  garbageRows: 0,
  board: [],
};
