import { LEVEL_DEFAULTS } from "../core/level.ts";
import type { BlocksLevel } from "./types.ts";

/** A level with every field at its default. The schema in `level.ts` takes its defaults from here. */
export const BLANK_LEVEL: BlocksLevel = {
  ...LEVEL_DEFAULTS,
  game: "blocks",
  size: [10, 20],
  goal: "lines",
  lines: 40,
  startLevel: 1,
  garbageRows: 0,
  board: [],
};
