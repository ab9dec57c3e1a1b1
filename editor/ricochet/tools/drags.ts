/** What each press turns into, until it is let go. The level changes once, at the end. */
import {
  areNear,
  blocks,
  gapBetween,
  shapeOf,
  toLocal,
} from "../../../game/ricochet/physics/shapes.ts";
import { between, moved } from "../../../game/ricochet/physics/trig.ts";
import { isHero } from "../../../game/ricochet/things/kinds.ts";
import { type Point, shoulderOf, type Thing } from "../../../game/ricochet/things/things.ts";
import { aimToward } from "../../../game/ricochet/view/gun.ts";
import type { Drag, Pointer } from "../../canvas/gestures.ts";
import { removeThings, replaceThings } from "../model/edits.ts";
import { withSlide } from "../model/ends.ts";
import { type Handle, type Reach, thingAt } from "../model/handles.ts";
import { snapLength, type Snapping, snapPoint, snapThings } from "../model/snapping.ts";
import {
  hullOf,
  keptInRoom,
  pivotOf,
  pointInRoom,
  resized,
  shifted,
  type Side,
  turned,
  wallBetween,
} from "../model/transforms.ts";
import { objectsOf, sizeOf, snappingOf, type Workbench } from "../model/workbench.ts";
import { hasLeft, pointOf, unlessFreed } from "./presses.ts";
import { isLongEnough, withEndAt } from "./roping.ts";

/** A drag that reshapes the selection. `onClick` is called instead if it never moved. */
function reshapeDrag(
  bench: Workbench,
  start: Pointer,
  change: (things: Thing[], pointer: Pointer, snapping: Snapping) => Thing[],
  onClick?: () => void,
): Drag {
  const things = bench.selection.peek();
  const snapping = snappingOf(bench, things);
  const { dragged } = bench;
  return {
    move(pointer): void {
      if (!dragged.peek() && !hasLeft(start, pointer)) return;
      const changed = change(things, pointer, unlessFreed(pointer, snapping));
      dragged.value = keptInRoom(changed, sizeOf(bench));
    },
    end(): void {
      const changed = dragged.peek();
      dragged.value = undefined;
      if (changed) replaceThings(bench, things, changed);
      else onClick?.();
    },
    cancel: () => dragged.value = undefined,
  };
}

function straightened({ x, y }: Point): Point {
  return Math.abs(x) < Math.abs(y) ? { x: 0, y } : { x, y: 0 };
}

export function moveDrag(bench: Workbench, start: Pointer, onClick: () => void): Drag {
  return reshapeDrag(bench, start, (things, pointer, snapping) => {
    const way = between(pointOf(start), pointOf(pointer));
    const carried = shifted(things, pointer.shift ? straightened(way) : way);
    const isPin = things.length === 1 && things[0].type === "pin";
    return isPin
      ? [withEndAt(bench, carried[0], 0, carried[0], snapping)]
      : snapThings(carried, snapping);
  }, onClick);
}

export function handleDrag(bench: Workbench, start: Pointer, handle: Handle): Drag {
  return reshapeDrag(bench, start, (things, pointer, snapping) => {
    const [thing] = things;
    const way = between(pointOf(start), pointOf(pointer));
    if (handle.does === "resize") return [stretched(thing, handle.side, way, snapping)];
    if (handle.does === "tie") {
      const tied = withEndAt(bench, thing, handle.end, moved(handle, way, 1), snapping);
      return isLongEnough(tied) ? [tied] : bench.shown.peek();
    }
    if (handle.does === "slide" && thing.type === "gate") {
      const slide = between(thing, pointInRoom(moved(handle, way, 1), sizeOf(bench)));
      const { x, y } = pointer.shift ? straightened(slide) : slide;
      return [withSlide(thing, { x: snapLength(x, snapping), y: snapLength(y, snapping) })];
    }
    const [pivot, { angle }] = [pivotOf(things), hullOf(things)];
    const swing = (aimToward(pivot, pointOf(pointer)) - aimToward(pivot, pointOf(start))) / 100;
    const step = pointer.shift ? 45 : snapping.grid ? 5 : 0.1;
    return turned(things, Math.round((angle + swing) / step) * step - angle);
  });
}

/** An upright thing's moving edge snaps to the room; a tilted one's length snaps to the grid. */
function stretched(thing: Thing, side: Side, way: Point, snapping: Snapping): Thing {
  const shape = shapeOf(thing);
  const { halfW, halfH, cos, sin } = shape;
  const [x, y] = [side.x * halfW, side.y * halfH];
  const held = { x: shape.x + x * cos - y * sin + way.x, y: shape.y + x * sin + y * cos + way.y };
  const upright = shape.angle % 90 === 0;
  const local = toLocal(shape, upright ? snapPoint(held, snapping) : held);
  const length = (sign: number, at: number, half: number): number =>
    sign === 0 ? half * 2 : upright ? at * sign + half : snapLength(at * sign + half, snapping);
  return resized(thing, side, length(side.x, local.x, halfW), length(side.y, local.y, halfH));
}

export function marqueeDrag(bench: Workbench, start: Pointer, adding: boolean): Drag {
  const { selection, marquee } = bench;
  const before = selection.peek();
  const kept = adding ? before : [];
  const objects = objectsOf(bench);
  const shapes = objects.map(shapeOf);
  selection.value = kept;
  return {
    move(pointer): void {
      if (!marquee.peek() && !hasLeft(start, pointer)) return;
      const box = marquee.value = shapeOf(wallBetween(pointOf(start), pointOf(pointer)));
      const caught = objects.filter((_, at) =>
        areNear(box, shapes[at], 0) && gapBetween(box, shapes[at]).size < 0
      );
      selection.value = [...new Set([...kept, ...caught])];
    },
    end: () => marquee.value = undefined,
    cancel(): void {
      marquee.value = undefined;
      selection.value = before;
    },
  };
}

/** Marks what it passes over by selecting it, and removes all that when let go. */
export function eraseDrag(bench: Workbench, start: Pointer, reach: Reach): Drag {
  const { selection } = bench;
  const objects = objectsOf(bench);
  const shapes = objects.map(shapeOf);
  const first = thingAt(objects, pointOf(start), reach);
  let last = start;
  selection.value = first ? [first] : [];
  return {
    move(pointer): void {
      if (!hasLeft(last, pointer)) return;
      const crossed = objects.filter((_, at) =>
        blocks(shapes[at], pointOf(last), pointOf(pointer))
      );
      selection.value = [...new Set([...selection.peek(), ...crossed])];
      last = pointer;
    },
    end: () => removeThings(bench, selection.peek()),
    cancel: () => selection.value = [],
  };
}

export function aimDrag(bench: Workbench, start: Pointer): Drag {
  const before = bench.aim.peek();
  const hero = objectsOf(bench).find(isHero);
  const move = (pointer: Pointer): void => {
    if (hero) bench.aim.value = aimToward(shoulderOf(hero), pointOf(pointer));
  };
  move(start);
  return { move, end: move, cancel: () => bench.aim.value = before };
}
