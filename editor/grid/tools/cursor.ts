/** The keyboard's cursor. Enter is its click, and a held Shift its held button. */
import { clamp } from "../../../game/core/clamp.ts";
import type { Cell } from "../../../game/core/level.ts";
import { t } from "../../../game/ui/words/language.ts";
import { announce } from "../../../game/ui/controls/notices.tsx";
import { deselect } from "./choices.ts";
import { type Grid, nameOf } from "../model/grid.ts";
import { areaOf, cellArea, markAt } from "../model/rows.ts";
import { nudgeSelection } from "./selection_commands.ts";
import { beginStroke, type Stroke } from "./strokes.ts";
import { TOOLS } from "./tools.ts";

export interface Cursor {
  /** Shows the cursor, and says where it is. */
  show(): void;
  /** Moves the cursor, or the selection if there is one. With `drag`, the tool is held down. */
  step(across: number, down: number, drag: boolean): void;
  press(): void;
  erase(): void;
  /** Ends a stroke that Shift held. */
  release(): void;
  /** Drops the stroke in progress. Returns whether there was one. */
  cancel(): boolean;
}

export function createCursor(grid: Grid): Cursor {
  let last: Cell = [0, 0];
  let open: { stroke: Stroke; held: boolean } | undefined;
  // Whatever drops or commits the draft, such as a click or another tool, ends the stroke too.
  grid.draft.subscribe((draft) => {
    if (!draft) open = undefined;
  });

  const isShown = (): boolean => grid.spot.value?.by === "keys";

  /** It takes over from the mouse, and stays on a board that has shrunk. */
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
    step(across, down, drag): void {
      if (!open && drag) {
        // Shift and an arrow start a new selection, where a press would move the old one.
        deselect(grid);
        open = { stroke: beginStroke(grid, place()), held: true };
      }
      if (!open && grid.selection.value) {
        nudgeSelection(grid, across, down);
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
    cancel(): boolean {
      const dropped = open;
      dropped?.stroke.cancel();
      return dropped !== undefined;
    },
  };
}

/** The selection if there is one, or else the cell. Columns and rows are counted from 1. */
function describe(grid: Grid, cell: Cell): string {
  const area = grid.selection.value?.area;
  if (area) {
    const { x, y, width, height } = area;
    return t("grid.selected", { width, height, column: x + 1, row: y + 1 });
  }
  const mark = markAt(grid.draft.value?.rows ?? grid.rows.value, cell);
  const content = nameOf(grid.style, mark);
  return t("grid.cell", { content, column: cell[0] + 1, row: cell[1] + 1 });
}
