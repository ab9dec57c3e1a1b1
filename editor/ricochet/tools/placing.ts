/** Placing a preset with the pointer. */
import { isHero, reshaped } from "../../../game/ricochet/things/kinds.ts";
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { between, ORIGIN } from "../../../game/ricochet/physics/trig.ts";
import { isInRoom, type Point, type Thing } from "../../../game/ricochet/things/things.ts";
import type { Drag, Pointer } from "../../canvas/gestures.ts";
import { wiredAsNew } from "../model/channels.ts";
import { editingOf } from "../model/editing.ts";
import { placeThings } from "../model/edits.ts";
import { goalOf, withSlide } from "../model/ends.ts";
import { loneThingOf, type Preset } from "../model/presets.ts";
import { NO_SNAPPING, snapPoint, snapThings } from "../model/snapping.ts";
import {
  hullOf,
  keptInRoom,
  resized,
  shifted,
  wallBetween,
  whollyInRoom,
} from "../model/transforms.ts";
import { objectsOf, sizeOf, snappingOf, type Workbench } from "../model/workbench.ts";
import { hasLeft, pointOf, unlessFreed } from "./presses.ts";
import { ropeDrag, ropeTo, withEndAt } from "./roping.ts";

/** A preset as it would be placed at a point. */
export function presetAt(bench: Workbench, preset: Preset, point: Point, free = false): Thing[] {
  const lone = loneThingOf(preset);
  const replaced = lone && isHero(lone) ? objectsOf(bench).filter(isHero) : [];
  const snapping = free ? NO_SNAPPING : snappingOf(bench, replaced);
  if (lone?.type === "rope") return [ropeTo(bench, point, snapping)];
  if (lone?.type === "pin") return [withEndAt(bench, lone, 0, point, snapping)];
  const inRoom = (things: Thing[]): Thing[] =>
    (lone ? keptInRoom : whollyInRoom)(things, sizeOf(bench));
  const centred = shifted(preset.things, between(hullOf(preset.things), point));
  return readied(bench, inRoom(snapThings(inRoom(centred), snapping)));
}

/** New things with their channels. A gate by itself opens along its length, and into the room. */
export function readied(bench: Workbench, things: Thing[]): Thing[] {
  const wired = wiredAsNew(things, objectsOf(bench));
  const [gate] = wired;
  if (wired.length > 1 || gate.type !== "gate") return wired;
  const { reachX, reachY } = shapeOf(gate);
  const [onward, back] = [2, -2].map((times) =>
    withSlide(gate, reachX > reachY ? { x: reachX * times, y: 0 } : { x: 0, y: reachY * times })
  );
  return [isInRoom(goalOf(onward), sizeOf(bench)) ? onward : back];
}

/** A click places a preset. A drag draws it to size if its kind allows, and else carries it. */
export function placeDrag(bench: Workbench, start: Pointer, preset: Preset): Drag {
  const lone = loneThingOf(preset);
  if (lone?.type === "rope") return ropeDrag(bench, start);
  const { ghost } = bench;
  const snapping = snappingOf(bench, []);
  const stroke = lone && editingOf(lone).stroke;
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
      const drawn = resized(reshaped(lone, box), ORIGIN, box.w, box.h);
      ghost.value = readied(bench, keptInRoom([drawn], sizeOf(bench)));
    },
    end(): void {
      const placed = ghost.peek();
      ghost.value = undefined;
      if (placed) placeThings(bench, placed);
    },
    cancel: () => ghost.value = undefined,
  };
}
