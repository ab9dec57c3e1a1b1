/** Tying a rope: by one drag, or by a click, a tap or Enter at each end. */
import { distance } from "../../../game/ricochet/physics/trig.ts";
import { type Point, rope, type Thing } from "../../../game/ricochet/things/things.ts";
import type { Drag, Pointer } from "../../canvas/gestures.ts";
import { addThings } from "../model/edits.ts";
import { endsOf, withEnd } from "../model/ends.ts";
import { knotAt, plumbed } from "../model/knots.ts";
import type { Snapping } from "../model/snapping.ts";
import { pointInRoom } from "../model/transforms.ts";
import { objectsOf, sizeOf, snappingOf, type Workbench } from "../model/workbench.ts";
import { hasLeft, pointOf, unlessFreed } from "./presses.ts";

/** In metres. Ends that are nearer than this make no rope. */
const SHORTEST_ROPE = 0.2;

export function isLongEnough(rope: Thing): boolean {
  const [from, to] = endsOf(rope);
  return distance(from, to) >= SHORTEST_ROPE;
}

/** A rope or a pin with one end put down at a point, or on the thing that is there. */
export function withEndAt(
  bench: Workbench,
  tether: Thing,
  end: number,
  point: Point,
  snapping: Snapping,
): Thing {
  const objects = objectsOf(bench);
  const tied = withEnd(tether, end, knotAt(objects, pointInRoom(point, sizeOf(bench)), snapping));
  return tied.type === "rope" ? plumbed(tied, objects, snapping) : tied;
}

/** The rope from the end that is tied already. Before there is one, both ends are at the point. */
export function ropeTo(bench: Workbench, point: Point, snapping: Snapping): Thing {
  const knot = knotAt(objectsOf(bench), pointInRoom(point, sizeOf(bench)), snapping);
  const { x, y } = bench.firstEnd.peek() ?? knot;
  return withEndAt(bench, withEnd(rope(0, 0, 0, 0), 0, { x, y }), 1, point, snapping);
}

/** Ties the first end of the rope that is shown, or else its second. */
export function tieEnd(bench: Workbench, shown: Thing): void {
  if (!bench.firstEnd.peek()) bench.firstEnd.value = endsOf(shown)[0];
  else if (isLongEnough(shown)) {
    bench.firstEnd.value = bench.ghost.value = undefined;
    addThings(bench, [shown]);
  }
}

export function ropeDrag(bench: Workbench, start: Pointer): Drag {
  const snapping = snappingOf(bench, []);
  const show = (pointer: Pointer): Thing => {
    const shown = ropeTo(bench, pointOf(pointer), unlessFreed(pointer, snapping));
    bench.ghost.value = [shown];
    return shown;
  };
  const isFirstPress = !bench.firstEnd.peek();
  const begun = show(start);
  if (isFirstPress) tieEnd(bench, begun);
  return {
    move: show,
    end(pointer): void {
      if (!isFirstPress || hasLeft(start, pointer)) tieEnd(bench, show(pointer));
    },
    cancel(): void {
      // A pinch between the two taps keeps the first.
      if (isFirstPress) bench.firstEnd.value = bench.ghost.value = undefined;
    },
  };
}
