/** Placing a preset with the pointer. */
import { isHero, reshaped } from "../../../game/ricochet/things/kinds.ts";
import { ORIGIN } from "../../../game/ricochet/physics/trig.ts";
import type { Point, Thing } from "../../../game/ricochet/things/things.ts";
import type { Drag, Pointer } from "../../canvas/gestures.ts";
import { editingOf, type Preset } from "../model/editing.ts";
import { placeThing } from "../model/edits.ts";
import { NO_SNAPPING, snapPoint, snapThings } from "../model/snapping.ts";
import { keptInRoom, placedAt, resized, wallBetween } from "../model/transforms.ts";
import { objectsOf, sizeOf, snappingOf, type Workbench } from "../model/workbench.ts";
import { hasLeft, pointOf, unlessFreed } from "./drags.ts";

/** A preset as it would be placed at a point. */
export function presetAt(bench: Workbench, { thing }: Preset, point: Point, free = false): Thing {
  const replaced = isHero(thing) ? objectsOf(bench).filter(isHero) : [];
  const inRoom = (things: Thing[]): Thing[] => keptInRoom(things, sizeOf(bench));
  const snapping = free ? NO_SNAPPING : snappingOf(bench, replaced);
  return inRoom(snapThings(inRoom([placedAt(thing, point)]), snapping))[0];
}

/** A click places a preset. A drag draws it to size if its kind allows, and else carries it. */
export function placeDrag(bench: Workbench, start: Pointer, preset: Preset): Drag {
  const { ghost } = bench;
  const snapping = snappingOf(bench, []);
  const { stroke } = editingOf(preset.thing);
  let moved = false;
  ghost.value = presetAt(bench, preset, pointOf(start), start.command);
  return {
    move(pointer): void {
      if (!(moved ||= hasLeft(start, pointer))) return;
      if (!stroke) {
        ghost.value = presetAt(bench, preset, pointOf(pointer), pointer.command);
        return;
      }
      const [from, to] = [start, pointer].map((end) =>
        snapPoint(pointOf(end), unlessFreed(pointer, snapping))
      );
      for (const axis of ["x", "y"] as const) {
        if (Math.abs(to[axis] - from[axis]) < 0.1) to[axis] = from[axis] + stroke;
      }
      const box = wallBetween(from, to);
      const drawn = resized(reshaped(preset.thing, box), ORIGIN, box.w, box.h);
      [ghost.value] = keptInRoom([drawn], sizeOf(bench));
    },
    end(): void {
      const placed = ghost.peek();
      ghost.value = undefined;
      if (placed) placeThing(bench, placed);
    },
    cancel: () => ghost.value = undefined,
  };
}
