/** What every drag asks of the pointer. */
import { distance } from "../../../game/ricochet/physics/trig.ts";
import type { Point } from "../../../game/ricochet/things/things.ts";
import type { Pointer } from "../../canvas/gestures.ts";
import { NO_SNAPPING, type Snapping } from "../model/snapping.ts";

export function pointOf({ world: [x, y] }: Pointer): Point {
  return { x, y };
}

/** Whether a pointer has gone far enough from its press to be a drag and not a shaky click. */
export function hasLeft(start: Pointer, pointer: Pointer): boolean {
  return distance(start.screen, pointer.screen) > (pointer.touch ? 9 : 4);
}

/** Ctrl or Cmd frees a drag from snapping. */
export function unlessFreed({ command }: Pointer, snapping: Snapping): Snapping {
  return command ? NO_SNAPPING : snapping;
}
