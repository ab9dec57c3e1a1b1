/** The parts of the canvas that something is drawn on, which the next frame must mend. */
import type { Cell } from "../../../core/level.ts";
import type { Box } from "../../../ui/canvas/shapes.ts";
import { cellSize, centreOf, type Layout } from "../layout.ts";

export type Footprint = (layout: Layout) => Box[];

/** Each cell, with room for an outline or a swell, and for `reach` pixels more. */
export function onCells(layout: Layout, cells: Cell[], reach = 0): Box[] {
  return cells.map((cell) => between(layout, cell, cell, rimOf(layout) + reach));
}

export function alongPath(layout: Layout, path: Cell[]): Box[] {
  return path.slice(1).map((cell, index) => between(layout, path[index], cell, rimOf(layout)));
}

/** Each cell and no more. */
export function inCells(layout: Layout, cells: Cell[]): Box[] {
  return cells.map((cell) => between(layout, cell, cell, 0));
}

function rimOf({ scale }: Layout): number {
  return 0.2 * scale + 3;
}

function between(layout: Layout, from: Cell, to: Cell, margin: number): Box {
  const [one, other] = [centreOf(layout, from), centreOf(layout, to)];
  const cell = cellSize(layout);
  const width = Math.abs(one.x - other.x) + cell.width + 2 * margin;
  const height = Math.abs(one.y - other.y) + cell.height + 2 * margin;
  return { x: (one.x + other.x - width) / 2, y: (one.y + other.y - height) / 2, width, height };
}
