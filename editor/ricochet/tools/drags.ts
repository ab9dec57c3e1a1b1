/** What each press turns into, until it is let go. The level changes once, at the end. */
import {
  areNear,
  blocks,
  gapBetween,
  shapeOf,
  toLocal,
} from "../../../game/ricochet/physics/shapes.ts";
import {
  isBlock,
  type Point,
  shoulderOf,
  type Thing,
} from "../../../game/ricochet/things/things.ts";
import { between, distance } from "../../../game/ricochet/physics/trig.ts";
import { aimToward } from "../../../game/ricochet/view/gunner.ts";
import type { Drag, Pointer } from "../../canvas/gestures.ts";
import { type Handle, thingAt } from "../model/handles.ts";
import { type Preset, PRESETS } from "../model/presets.ts";
import {
  GRID,
  NO_SNAPPING,
  snapLength,
  type Snapping,
  snapPoint,
  snapThings,
} from "../model/snapping.ts";
import {
  addThings,
  objectsOf,
  removeThings,
  replaceSelected,
  snappingOf,
  type Studio,
} from "../model/studio.ts";
import {
  hullOf,
  keptInRoom,
  placedAt,
  resized,
  shifted,
  type Side,
  turned,
  wallBetween,
} from "../model/transforms.ts";

export function pointOf({ world: [x, y] }: Pointer): Point {
  return { x, y };
}

/** Whether a pointer has gone far enough from its press to be a drag and not a shaky click. */
function hasLeft(start: Pointer, pointer: Pointer): boolean {
  return distance(start.screen, pointer.screen) > (pointer.touch ? 9 : 4);
}

/** Ctrl or Cmd frees a drag from snapping. */
function unless({ command }: Pointer, snapping: Snapping): Snapping {
  return command ? NO_SNAPPING : snapping;
}

/** A drag that reshapes the selection. `onClick` is called instead if it never moved. */
function draftDrag(
  studio: Studio,
  start: Pointer,
  change: (things: Thing[], pointer: Pointer, snapping: Snapping) => Thing[],
  onClick?: () => void,
): Drag {
  const things = studio.selected.peek();
  const snapping = snappingOf(studio, studio.selection.peek());
  const { draft, host } = studio;
  return {
    move(pointer): void {
      if (!draft.peek() && !hasLeft(start, pointer)) return;
      draft.value = keptInRoom(
        change(things, pointer, unless(pointer, snapping)),
        host.level.peek().size,
      );
    },
    end(): void {
      const changed = draft.peek();
      if (changed) replaceSelected(studio, changed);
      else onClick?.();
    },
    cancel: () => draft.value = undefined,
  };
}

export function moveDrag(studio: Studio, start: Pointer, onClick: () => void): Drag {
  return draftDrag(studio, start, (things, pointer, snapping) => {
    const way = between(pointOf(start), pointOf(pointer));
    if (pointer.shift) way[Math.abs(way.x) < Math.abs(way.y) ? "x" : "y"] = 0;
    return snapThings(shifted(things, way), snapping);
  }, onClick);
}

export function handleDrag(studio: Studio, start: Pointer, { side }: Handle): Drag {
  return draftDrag(studio, start, (things, pointer, snapping) => {
    if (side) {
      return [stretched(things[0], side, between(pointOf(start), pointOf(pointer)), snapping)];
    }
    const hull = hullOf(things);
    const swing = (aimToward(hull, pointOf(pointer)) - aimToward(hull, pointOf(start))) / 100;
    const step = pointer.shift ? 45 : snapping.grid ? 5 : 0.1;
    return turned(things, Math.round((hull.angle + swing) / step) * step - hull.angle);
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

export function marqueeDrag(studio: Studio, start: Pointer, adding: boolean): Drag {
  const { selection, marquee } = studio;
  const before = selection.peek();
  const kept = adding ? before : [];
  const shapes = objectsOf(studio).map(shapeOf);
  selection.value = kept;
  return {
    move(pointer): void {
      if (!marquee.peek() && !hasLeft(start, pointer)) return;
      const box = marquee.value = shapeOf(wallBetween(pointOf(start), pointOf(pointer)));
      const caught = shapes.flatMap((shape, index) =>
        areNear(box, shape, 0) && gapBetween(box, shape).size < 0 ? [index] : []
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
export function eraseDrag(studio: Studio, start: Pointer, reach: number): Drag {
  const { selection } = studio;
  const shapes = objectsOf(studio).map(shapeOf);
  const first = thingAt(objectsOf(studio), pointOf(start), reach);
  let last = start;
  selection.value = first === undefined ? [] : [first];
  return {
    move(pointer): void {
      if (!hasLeft(last, pointer)) return;
      const crossed = shapes.flatMap((shape, index) =>
        blocks(shape, pointOf(last), pointOf(pointer)) ? [index] : []
      );
      selection.value = [...new Set([...selection.peek(), ...crossed])];
      last = pointer;
    },
    end: () => removeThings(studio, selection.peek()),
    cancel: () => selection.value = [],
  };
}

/** A preset as it would be placed at a point. */
export function presetAt(studio: Studio, preset: Preset, point: Point, free = false): Thing {
  const objects = objectsOf(studio);
  const replaced = preset === "hero" ? [objects.findIndex(({ type }) => type === "hero")] : [];
  const inRoom = (things: Thing[]): Thing[] => keptInRoom(things, studio.host.level.peek().size);
  const things = inRoom([placedAt<Thing>(PRESETS[preset].thing, point)]);
  return inRoom(snapThings(things, free ? NO_SNAPPING : snappingOf(studio, replaced)))[0];
}

/** A click places a preset. A drag draws a wall or a crate to size, and carries anything else. */
export function placeDrag(studio: Studio, start: Pointer, preset: Preset): Drag {
  const { ghost, host } = studio;
  const snapping = snappingOf(studio, []);
  const { thing } = PRESETS[preset];
  let dragged = false;
  ghost.value = presetAt(studio, preset, pointOf(start), start.command);
  return {
    move(pointer): void {
      if (!(dragged ||= hasLeft(start, pointer))) return;
      if (!isBlock(thing)) {
        ghost.value = presetAt(studio, preset, pointOf(pointer), pointer.command);
        return;
      }
      const [from, to] = [start, pointer].map((end) =>
        snapPoint(pointOf(end), unless(pointer, snapping))
      );
      // A stroke along one line still makes something with a thickness.
      const thickness = thing.type === "wall" ? GRID * 2 : GRID;
      for (const axis of ["x", "y"] as const) {
        if (Math.abs(to[axis] - from[axis]) < 0.1) to[axis] = from[axis] + thickness;
      }
      const drawn = resized(
        { ...wallBetween(from, to), type: thing.type },
        { x: 0, y: 0 },
        Math.abs(to.x - from.x),
        Math.abs(to.y - from.y),
      );
      [ghost.value] = keptInRoom([drawn], host.level.peek().size);
    },
    end(): void {
      const placed = ghost.peek();
      ghost.value = undefined;
      if (placed) addThings(studio, [placed]);
    },
    cancel: () => ghost.value = undefined,
  };
}

export function aimDrag(studio: Studio, start: Pointer): Drag {
  const before = studio.aim.peek();
  const hero = objectsOf(studio).find(({ type }) => type === "hero");
  const move = (pointer: Pointer): void => {
    if (hero) studio.aim.value = aimToward(shoulderOf(hero), pointOf(pointer));
  };
  move(start);
  return { move, end: move, cancel: () => studio.aim.value = before };
}
