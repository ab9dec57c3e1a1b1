/** Decides what a press means, and which cursor shows it. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { ORIGIN } from "../../../game/ricochet/physics/trig.ts";
import { aimToward } from "../../../game/ricochet/view/gun.ts";
import type { Drag, Pointer, PointerHandlers } from "../../canvas/gestures.ts";
import { type Reach, targetAt } from "../model/handles.ts";
import { hullOf } from "../model/transforms.ts";
import { objectsOf, takeDrag, type Workbench } from "../model/workbench.ts";
import { aimDrag, eraseDrag, handleDrag, marqueeDrag, moveDrag } from "./drags.ts";
import { placeDrag, presetAt } from "./placing.ts";
import { pointOf } from "./presses.ts";

export interface RoomPointer extends PointerHandlers {
  cursor: ReadonlySignal<string>;
}

/** By the eighth of a turn that a handle pulls in. */
const RESIZE_CURSORS = ["ew-resize", "nesw-resize", "ns-resize", "nwse-resize"];

export function createPointer(bench: Workbench): RoomPointer {
  const { tool, selection, viewport } = bench;
  const hovering = signal("default");
  const reachOf = ({ touch }: Pointer): Reach => ({
    touch,
    pixel: 1 / viewport.camera.peek().scale,
  });
  const targetOf = (pointer: Pointer): ReturnType<typeof targetAt> =>
    targetAt(objectsOf(bench), selection.peek(), pointOf(pointer), reachOf(pointer));

  function pressToSelect(pointer: Pointer): Drag {
    const { handle, thing } = targetOf(pointer);
    if (handle) return handleDrag(bench, pointer, handle);
    const adding = pointer.shift || bench.adding.peek();
    if (!thing) return marqueeDrag(bench, pointer, adding);
    const before = selection.peek();
    const wasSelected = before.includes(thing);
    if (!wasSelected) selection.value = adding ? [...before, thing] : [thing];
    // Pressing a selected thing may begin a drag of them all, so only a click narrows the selection.
    return moveDrag(bench, pointer, () => {
      if (wasSelected) {
        selection.value = adding ? before.filter((other) => other !== thing) : [thing];
      }
    });
  }

  function dragFrom(pointer: Pointer): Drag {
    const chosen = tool.peek();
    if (pointer.secondary || chosen === "erase") return eraseDrag(bench, pointer, reachOf(pointer));
    if (chosen === "aim") return aimDrag(bench, pointer);
    return chosen === "select" ? pressToSelect(pointer) : placeDrag(bench, pointer, chosen);
  }

  function cursorAt(pointer: Pointer): string {
    const { handle, thing } = targetOf(pointer);
    if (!handle) return thing ? "move" : "default";
    if (handle.does !== "resize") return "grab";
    const pull = aimToward(ORIGIN, handle.side) / 100 + hullOf(selection.peek()).angle;
    return RESIZE_CURSORS[Math.round(pull / 45) & 3];
  }

  return {
    cursor: computed(() => tool.value === "select" ? hovering.value : "crosshair"),
    press(pointer): Drag {
      bench.touch.value = pointer.touch;
      // The workbench drops its drag if the room changes before the pointer is let go.
      bench.drag = dragFrom(pointer);
      return {
        move: (pointer) => bench.drag?.move(pointer),
        end: (pointer) => takeDrag(bench)?.end(pointer),
        cancel: () => takeDrag(bench)?.cancel(),
      };
    },
    hover(pointer): void {
      const chosen = tool.peek();
      if (pointer) bench.touch.value = false;
      if (typeof chosen !== "string") {
        // A rope that is half tied stays in sight.
        if (!pointer && bench.firstEnd.peek()) return;
        bench.ghost.value = pointer && presetAt(bench, chosen, pointOf(pointer), pointer.command);
      } else if (pointer && chosen === "select") {
        hovering.value = cursorAt(pointer);
      }
    },
  };
}
