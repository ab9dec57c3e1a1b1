/** What each tool makes of a press, a drag and a release, from a pointer or from the keyboard. */
import type { Cell } from "../../../game/core/level.ts";
import { choosePaint } from "./choices.ts";
import { type BoardState, boardWith, type Grid, watchBoard } from "../model/grid.ts";
import {
  type Area,
  areaAround,
  areaOf,
  contains,
  EMPTY,
  markAt,
  overlap,
  painted,
  type Rows,
  sameCell,
  sameRows,
  sameSize,
} from "../model/rows.ts";
import { erasingPaint, paintedMark, pickedPaint } from "../model/paints.ts";
import { lifted, moved, stamped } from "../model/selection.ts";
import {
  ellipse,
  line,
  mirrored,
  rectangle,
  region,
  squared,
  straightened,
} from "../model/shapes.ts";
import type { Tool } from "./tools.ts";

export interface Stroke {
  /** `even` asks for a square, a circle or a straight line. */
  move(cell: Cell, even?: boolean): void;
  end(): void;
  cancel(): void;
}

export interface Modifiers {
  /** Stands in for the chosen tool. */
  tool?: Tool;
  erase?: boolean;
  /** Picks a paint, or drags a copy of the selection. */
  alternate?: boolean;
}

/** What the board would be if the stroke ended on a cell. */
type Sketch = (end: Cell, even: boolean) => BoardState;

/** Once it has ended, been cancelled or been overtaken by another change, a stroke does nothing. */
export function beginStroke(grid: Grid, start: Cell, modifiers: Modifiers = {}): Stroke {
  const tool = modifiers.tool ?? toolFor(grid.tool.value, modifiers);
  const sketch = sketchOf(grid, tool, start, modifiers);
  let last = { cell: start, even: false };
  let over = false;
  const show = (): void => void (grid.preview.value = sketch(last.cell, last.even));
  // Paint can go on any board of the same size. A selection holds cells of the board it came from.
  const holds = tool === "select" ? sameRows : sameSize;
  const stopWatching = watchBoard(grid, holds, { follow: show, abandon: cancel });

  function cancel(): void {
    if (over) return;
    over = true;
    stopWatching();
    grid.preview.value = undefined;
  }

  return {
    move(cell, even = false): void {
      if (over || (sameCell(cell, last.cell) && even === last.even)) return;
      last = { cell, even };
      show();
    },
    end(): void {
      if (over) return;
      cancel();
      const { rows, selection } = sketch(last.cell, last.even);
      // A key may have chosen another tool during the drag.
      grid.commit({ rows, selection: grid.tool.value === "select" ? selection : undefined });
      const picked = tool === "picker" && markAt(grid.rows.value, last.cell);
      if (picked) choosePaint(grid, pickedPaint(grid.style, picked));
    },
    cancel,
  };
}

/** The cells that a tool covers when it is pressed on one, reflections included. */
export function reach(grid: Grid, tool: Tool, cell: Cell): Cell[] {
  if (tool === "picker" || tool === "select") return [cell];
  const rows = grid.rows.value;
  const cells = mirrored([cell], areaOf(rows), grid.mirror.value);
  return tool === "fill" ? cells.flatMap((start) => region(rows, start)) : cells;
}

function toolFor(chosen: Tool, { erase, alternate }: Modifiers): Tool {
  if (erase) return chosen === "picker" || chosen === "select" ? "eraser" : chosen;
  return alternate && chosen !== "select" ? "picker" : chosen;
}

function sketchOf(grid: Grid, tool: Tool, start: Cell, modifiers: Modifiers): Sketch {
  const { rows } = grid;
  const chosen = modifiers.erase ? erasingPaint(grid.style, grid.paint.value) : grid.paint.value;
  const mark = (cell: Cell): string =>
    tool === "eraser" ? EMPTY : paintedMark(grid.style, chosen, markAt(rows.value, cell)!);
  const paint = (cells: Cell[], onto = rows.value): BoardState => ({
    rows: painted(onto, mirrored(cells, areaOf(rows.value), grid.mirror.value), mark),
  });

  switch (tool) {
    case "brush":
    case "eraser": {
      const trail = [start];
      let last: { made: BoardState; from: Rows; mirror: unknown } | undefined;
      return (end) => {
        const step = line(trail.at(-1)!, end).slice(1);
        trail.push(...step);
        // A long trail is painted again only when the board or the mirror has changed.
        const [from, mirror] = [rows.value, grid.mirror.value];
        const goesOn = last?.from === from && last.mirror === mirror && last.made.rows;
        last = { made: goesOn ? paint(step, goesOn) : paint(trail), from, mirror };
        return last.made;
      };
    }
    case "fill":
      return (end) => ({ rows: painted(rows.value, reach(grid, tool, end), mark) });
    case "line":
      return (end, even) => paint(line(start, even ? straightened(start, end) : end));
    case "rectangle":
    case "ellipse":
      return (end, even) => {
        const area = spanned(grid, start, end, even);
        const shape = tool === "ellipse" ? ellipse : rectangle;
        return paint(area ? shape(area, grid.filled.value) : []);
      };
    case "picker":
      return () => ({ rows: rows.value });
    case "select":
      return selectionSketch(grid, start, modifiers);
  }
}

/** A press inside the selection moves it; any other starts a new one. */
function selectionSketch(grid: Grid, start: Cell, { alternate }: Modifiers): Sketch {
  const held = grid.selection.value;
  if (held && contains(held.area, start)) {
    const selection = alternate ? stamped(held) : held;
    return (end, even) => {
      const [x, y] = even ? straightened(start, end) : end;
      return boardWith(moved(selection, x - start[0], y - start[1]));
    };
  }
  return (end, even) => {
    const [rows, area] = [grid.rows.value, spanned(grid, start, end, even)];
    return { rows, selection: area && lifted(rows, area) };
  };
}

/** The part of the board between two corners, either of which may lie off it. */
function spanned(grid: Grid, start: Cell, end: Cell, even: boolean): Area | undefined {
  return overlap(areaAround([start, even ? squared(start, end) : end]), areaOf(grid.rows.value));
}
