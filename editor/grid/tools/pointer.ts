/** The mouse, pen and fingers on a grid. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Cell } from "../../../game/core/level.ts";
import type { Drag, Pointer, PointerHandlers } from "../../canvas/gestures.ts";
import type { Grid } from "../model/grid.ts";
import { dragHandle, handleAt, OUTWARD } from "./handles.ts";
import type { Edge } from "../model/resize.ts";
import { contains, type Rows, sameCell, sameSize } from "../model/rows.ts";
import { beginStroke } from "./strokes.ts";

export interface GridPointer extends PointerHandlers {
  /** The handle that the mouse is on. */
  handle: ReadonlySignal<Edge | undefined>;
  /** A CSS cursor. */
  cursor: ReadonlySignal<string>;
  /** Call as a press begins, before the field that it leaves is committed. */
  aim(): void;
}

const IDLE: Drag = { move(): void {}, end(): void {}, cancel(): void {} };

export function createPointer(grid: Grid): GridPointer {
  const handle = signal<Edge>();
  let aimedAt: Rows | undefined;

  function pointAt(cell?: Cell): void {
    const spot = grid.spot.value;
    if (spot?.by === "pointer" && sameCell(spot.cell, cell)) return;
    grid.spot.value = cell && { cell, by: "pointer" };
  }

  function dragTool(start: Pointer): Drag {
    const modifiers = { erase: start.secondary, alternate: start.alt };
    const stroke = beginStroke(grid, cellOf(start), modifiers);
    function move(pointer: Pointer): void {
      stroke.move(cellOf(pointer), pointer.shift);
      pointAt(pointer.touch ? undefined : cellOf(pointer));
    }
    move(start);
    return {
      move,
      end(pointer): void {
        move(pointer);
        stroke.end();
      },
      cancel: stroke.cancel,
    };
  }

  return {
    handle,
    cursor: computed(() => {
      if (handle.value) return OUTWARD[handle.value][0] ? "ew-resize" : "ns-resize";
      const [spot, selection] = [grid.spot.value, grid.selection.value];
      return spot && selection && contains(selection.area, spot.cell) ? "move" : "crosshair";
    }),
    aim: () => aimedAt = grid.rows.value,
    press(pointer): Drag {
      // The press has committed a typed size, so the cell that it was aimed at has moved.
      if (aimedAt && !sameSize(aimedAt, grid.rows.value)) return IDLE;
      // This ends any stroke that the keyboard began.
      grid.preview.value = undefined;
      const edge = handle.value = pointer.secondary ? undefined : handleAt(grid, pointer);
      return edge ? dragHandle(grid, edge, pointer) : dragTool(pointer);
    },
    hover(pointer): void {
      handle.value = pointer && handleAt(grid, pointer);
      if (pointer || grid.spot.value?.by === "pointer") pointAt(pointer && cellOf(pointer));
    },
  };
}

function cellOf({ world: [x, y] }: Pointer): Cell {
  return [Math.floor(x), Math.floor(y)];
}
