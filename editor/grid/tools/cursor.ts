/** The keyboard's cursor. Enter acts as a click, and Shift with the arrows as a drag. */
import { clamp } from "../../../game/core/clamp.ts";
import type { Cell } from "../../../game/core/level.ts";
import { t } from "../../../game/ui/words/language.ts";
import { announce } from "../../../game/ui/controls/notices.tsx";
import type { Press } from "../../../game/ui/input/actions.ts";
import { deselect } from "./choices.ts";
import type { Grid } from "../model/grid.ts";
import { nameOf } from "../model/paints.ts";
import { areaOf, cellArea, markAt } from "../model/rows.ts";
import { nudgeSelection } from "./selection_commands.ts";
import { beginStroke, type Stroke } from "./strokes.ts";
import { TOOLS } from "./tools.ts";

export interface Cursor {
  /** Shows the cursor, and says where it is. */
  show(): void;
  /** Moves the cursor, or the selection if there is one. With `shift`, the tool is held down. */
  step(across: number, down: number, press: Pick<Press, "shift" | "repeat">): void;
  press(): void;
  erase(): void;
  /** Ends a stroke that Shift held. */
  release(): void;
  /** Drops the stroke in progress. */
  cancel(): void;
  isDrawing(): boolean;
}

export function createCursor(grid: Grid): Cursor {
  let last: Cell = [0, 0];
  let open: { stroke: Stroke; held: boolean } | undefined;
  // Whatever drops or commits the preview, such as a click or another tool, ends the stroke too.
  grid.preview.subscribe((preview) => {
    if (!preview) cancel();
  });
  /** The repeats of a held arrow are one undo step. */
  let nudge = {};

  function cancel(): void {
    const dropped = open;
    open = undefined;
    dropped?.stroke.cancel();
  }

  const isShown = (): boolean => grid.spot.value?.by === "keys";

  /** Moves the cursor, from the mouse's cell if that moved last, and keeps it on the board. */
  function place(across = 0, down = 0): Cell {
    const { width, height } = areaOf(grid.rows.value);
    const [x, y] = open ? last : grid.spot.value?.cell ?? last;
    last = [clamp(x + across, 0, width - 1), clamp(y + down, 0, height - 1)];
    grid.spot.value = { cell: last, by: "keys" };
    grid.viewport.reveal(cellArea(last));
    return last;
  }

  function show(): void {
    place();
    announce(describe(grid, last));
  }

  function finish(): void {
    open?.stroke.end();
    show();
  }

  return {
    show,
    step(across, down, { shift, repeat }): void {
      if (!repeat) nudge = {};
      if (!open && shift) {
        // Shift and an arrow start a new selection, where a press would move the old one.
        deselect(grid);
        open = { stroke: beginStroke(grid, place()), held: true };
      }
      if (!open && grid.selection.value) {
        nudgeSelection(grid, across, down, nudge);
        if (isShown()) place(across, down);
        return announce(describe(grid, last));
      }
      if (open || grid.spot.value) place(across, down);
      open?.stroke.move(last);
      show();
    },
    press(): void {
      if (open) return finish();
      if (!isShown()) return show();
      if (grid.selection.value) {
        deselect(grid);
        return show();
      }
      open = { stroke: beginStroke(grid, place()), held: false };
      if (TOOLS[grid.tool.value].spans) announce(t("grid.begun"));
      else finish();
    },
    erase(): void {
      if (open || !isShown()) return;
      open = { stroke: beginStroke(grid, place(), { tool: "eraser" }), held: false };
      finish();
    },
    release(): void {
      if (open?.held) finish();
    },
    cancel,
    isDrawing: () => open !== undefined,
  };
}

/** The selection if there is one, or else the cell. Columns and rows are counted from 1. */
function describe(grid: Grid, cell: Cell): string {
  const area = grid.selection.value?.area;
  if (area) {
    const { x, y, width, height } = area;
    return t("grid.selected", { width, height, column: x + 1, row: y + 1 });
  }
  const mark = markAt(grid.preview.value?.rows ?? grid.rows.value, cell);
  const content = nameOf(grid.style, mark);
  return t("grid.cell", { content, column: cell[0] + 1, row: cell[1] + 1 });
}
