/** The level that the choices of quick play make. */
import { clamp } from "../../core/clamp.ts";
import { QUICK_BLOCKS_TITLE } from "../../messages/level_titles.ts";
import { BLANK_LEVEL } from "../blank.ts";
import type { BlocksLevel } from "../types.ts";

export interface Choices extends Pick<BlocksLevel, "goal" | "startLevel" | "garbageRows"> {
  /** The field's size, as in `10×20`. */
  field: string;
}

/** Garbage leaves so many rows free, to turn the first piece in. */
const HEADROOM = 4;

function sizeOf({ field }: Choices): BlocksLevel["size"] {
  const [width, height] = field.split("×").map(Number);
  return [width, height];
}

export function garbageRange(choices: Choices): [min: number, max: number] {
  return [choices.goal === "clear" ? 1 : 0, sizeOf(choices)[1] - HEADROOM];
}

export function quickLevel(choices: Choices): BlocksLevel {
  const { goal, startLevel, garbageRows } = choices;
  return {
    ...BLANK_LEVEL,
    ...QUICK_BLOCKS_TITLE,
    lives: goal === "endless" ? 1 : BLANK_LEVEL.lives,
    size: sizeOf(choices),
    goal,
    startLevel,
    garbageRows: clamp(garbageRows, ...garbageRange(choices)),
  };
}
