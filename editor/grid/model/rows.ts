/** A board as rows of marks, one character a cell. Nothing here changes its arguments. */
import type { Cell } from "../../../game/core/level.ts";
import type { Size } from "../../../game/ui/canvas/stage.ts";
import type { WorldBox } from "../../../game/ui/canvas/camera.ts";

/** From the top, all of one length. */
export type Rows = readonly string[];

/** A block of whole cells. It may reach past the board. */
export type Area = WorldBox;

/** `across` swaps left and right, `down` top and bottom. */
export type Axis = "across" | "down";

export const EMPTY = ".";

export function areaOf(rows: Rows): Area {
  return { x: 0, y: 0, width: rows[0]?.length ?? 0, height: rows.length };
}

export function filledRows({ width, height }: Size, mark: string): string[] {
  return Array.from({ length: height }, () => mark.repeat(width));
}

/** Nothing, for a cell off the board. */
export function markAt(rows: Rows, [x, y]: Cell): string | undefined {
  return rows[y]?.[x];
}

export function sameRows(a: Rows, b: Rows): boolean {
  return a.length === b.length && a.every((row, y) => row === b[y]);
}

export function sameSize(a: Rows, b: Rows): boolean {
  return a.length === b.length && a[0]?.length === b[0]?.length;
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function cellArea([x, y]: Cell): Area {
  return { x, y, width: 1, height: 1 };
}

export function contains(area: Area, [x, y]: Cell): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** The smallest area that holds some cells, of which there must be at least one. */
export function areaAround(cells: readonly Cell[]): Area {
  const [columns, rows] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
}

export function overlap(a: Area, b: Area): Area | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function cellsIn({ x, y, width, height }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) cells.push([column, row]);
  }
  return cells;
}

/** Sets each cell to a mark, or to the one that a function gives it. Cells off the board are left. */
export function painted(
  rows: Rows,
  cells: Iterable<Cell>,
  mark: string | ((cell: Cell) => string),
): Rows {
  const touched: (string[] | undefined)[] = [];
  for (const cell of cells) {
    if (markAt(rows, cell) === undefined) continue;
    const [x, y] = cell;
    (touched[y] ??= rows[y].split(""))[x] = typeof mark === "string" ? mark : mark(cell);
  }
  return rows.map((row, y) => touched[y]?.join("") ?? row);
}

/** The cells of an area. Where it reaches past the board, they are empty. */
export function cropped(rows: Rows, area: Area): Rows {
  return painted(
    filledRows(area, EMPTY),
    cellsIn({ ...area, x: 0, y: 0 }),
    ([x, y]) => markAt(rows, [area.x + x, area.y + y]) ?? EMPTY,
  );
}

export function flipped(rows: Rows, axis: Axis): Rows {
  return axis === "down" ? rows.toReversed() : rows.map((row) => [...row].reverse().join(""));
}

/** Areas that hold just the cells in which two boards of one size differ. */
export function differences(before: Rows, after: Rows): Area[] {
  const areas: Area[] = [];
  /** By the column where it starts, the lowest area so far. */
  const lowest: (Area | undefined)[] = [];
  after.forEach((row, y) => {
    const old = before[y];
    if (row === old) return;
    for (let end = 0; end < row.length; end++) {
      const x = end;
      while (row[end] !== old[end]) end++;
      const [width, above] = [end - x, lowest[x]];
      if (above?.width === width && above.y + above.height === y) above.height++;
      else if (width > 0) areas.push(lowest[x] = { x, y, width, height: 1 });
    }
  });
  return areas;
}
