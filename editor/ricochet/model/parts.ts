/** Things written in a line, for the templates and the ready-made pieces. */
import type { Thing } from "../../../game/ricochet/things/things.ts";

export function wall(x: number, y: number, w: number, h: number): Thing {
  return { type: "wall", x, y, w, h, angle: 0 };
}

export function crate(x: number, y: number, w = 1, h = 1, angle = 0): Thing {
  return { type: "crate", x, y, w, h, angle };
}
