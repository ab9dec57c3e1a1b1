/** Decides what a press means, and what the cursor promises. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { aimToward } from "../../../game/ricochet/view/gunner.ts";
import type { Drag, Pointer, PointerHandlers } from "../../canvas/gestures.ts";
import {
  aimDrag,
  eraseDrag,
  handleDrag,
  marqueeDrag,
  moveDrag,
  placeDrag,
  pointOf,
  presetAt,
} from "./drags.ts";
import { type Handle, handleAt, thingAt } from "../model/handles.ts";
import { objectsOf, type Studio } from "../model/studio.ts";
import { isPreset } from "./tools.ts";

export interface ScenePointer extends PointerHandlers {
  cursor: ReadonlySignal<string>;
}

/** By the eighth of a turn that a handle pulls in. */
const RESIZE_CURSORS = ["ew-resize", "nesw-resize", "ns-resize", "nwse-resize"];

export function createPointer(studio: Studio): ScenePointer {
  const { tool, selection, selected, viewport } = studio;
  const hovering = signal("default");
  const pixel = (): number => 1 / viewport.camera.peek().scale;
  const reachOf = ({ touch }: Pointer): number => (touch ? 14 : 4) * pixel();
  const handleUnder = (pointer: Pointer): Handle | undefined =>
    handleAt(selected.peek(), pointOf(pointer), pixel(), pointer.touch ? 22 : 9);
  const thingUnder = (pointer: Pointer): number | undefined =>
    thingAt(objectsOf(studio), pointOf(pointer), reachOf(pointer));

  function pressToSelect(pointer: Pointer): Drag {
    const handle = handleUnder(pointer);
    if (handle) return handleDrag(studio, pointer, handle);
    const adding = pointer.shift || studio.adding.peek();
    const index = thingUnder(pointer);
    if (index === undefined) return marqueeDrag(studio, pointer, adding);
    const before = selection.peek();
    const wasSelected = before.includes(index);
    if (!wasSelected) selection.value = adding ? [...before, index] : [index];
    // Pressing a selected thing may begin a drag of them all, so only a click narrows the selection.
    return moveDrag(studio, pointer, () => {
      if (wasSelected) {
        selection.value = adding ? before.filter((other) => other !== index) : [index];
      }
    });
  }

  function cursorAt(pointer: Pointer): string {
    const handle = handleUnder(pointer);
    if (!handle) return thingUnder(pointer) === undefined ? "default" : "move";
    if (!handle.side) return "grab";
    const [thing] = selected.peek();
    const pull = aimToward({ x: 0, y: 0 }, handle.side) / 100 +
      ("angle" in thing ? thing.angle : 0);
    return RESIZE_CURSORS[Math.round(pull / 45) & 3];
  }

  return {
    cursor: computed(() => tool.value === "select" ? hovering.value : "crosshair"),
    press(pointer): Drag {
      const chosen = tool.peek();
      if (pointer.secondary || chosen === "erase") {
        return eraseDrag(studio, pointer, reachOf(pointer));
      }
      if (chosen === "aim") return aimDrag(studio, pointer);
      return chosen === "select" ? pressToSelect(pointer) : placeDrag(studio, pointer, chosen);
    },
    hover(pointer): void {
      const chosen = tool.peek();
      if (isPreset(chosen)) {
        studio.ghost.value = pointer && presetAt(studio, chosen, pointOf(pointer), pointer.command);
      } else if (pointer && chosen === "select") {
        hovering.value = cursorAt(pointer);
      }
    },
  };
}
