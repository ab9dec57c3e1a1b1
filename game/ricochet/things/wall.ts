/** Walls and sandbags, which never change. */
import { BLOCK, STILL } from "./forms.ts";
import type { Kind } from "./kind.ts";

export const wall: Kind<{ w: number; h: number; angle: number }> = {
  ...BLOCK,
  ...STILL,
  name: "ricochet.wall",
  role: "wall",
  seamless: true,
  bullet: "bounces",
};

export const sandbag: typeof wall = { ...wall, since: 2, name: "ricochet.sandbag", bullet: "ends" };
