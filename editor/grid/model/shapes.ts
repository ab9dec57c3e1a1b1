/** Which cells each drawing tool covers. */
import type { Cell } from "../../../game/core/level.ts";
import type { Size } from "../../../game/ui/canvas/stage.ts";
import { type Area, type Axis, cellsIn, contains, markAt, type Rows } from "./rows.ts";

/** Each cell touches the one before it, by a side or a corner. */
export function line([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  const along = (from: number, to: number, step: number): number =>
    from + Math.round((to - from) * step / (steps || 1));
  return Array.from(
    { length: steps + 1 },
    (_, step) => [along(fromX, toX, step), along(fromY, toY, step)],
  );
}

export function rectangle(area: Area, filled: boolean): Cell[] {
  return figure(area, filled, (cell) => contains(area, cell));
}

/** Touches all four sides of its area, however thin that is. */
export function ellipse(area: Area, filled: boolean): Cell[] {
  // A little under the true radius, or an ellipse of three cells by three would be a square.
  const [radiusX, radiusY] = [area.width / 2 - 0.1, area.height / 2 - 0.1];
  return figure(area, filled, (cell) => {
    const x = Math.abs(cell[0] - area.x - (area.width - 1) / 2);
    const y = Math.abs(cell[1] - area.y - (area.height - 1) / 2);
    if (x < 1 || y < 1) return contains(area, cell);
    return Math.hypot(x / radiusX, y / radiusY) <= 1;
  });
}

function figure(area: Area, filled: boolean, isInside: (cell: Cell) => boolean): Cell[] {
  return cellsIn(area).filter((cell) =>
    isInside(cell) && (filled || !neighbours(cell).every(isInside))
  );
}

/** The cells of one mark that are joined to `start` by their sides. */
export function region(rows: Rows, start: Cell): Cell[] {
  const mark = markAt(rows, start);
  if (mark === undefined) return [];
  const key = ([x, y]: Cell): number => y * rows[0].length + x;
  const found = new Map([[key(start), start]]);
  for (const cell of found.values()) {
    for (const next of neighbours(cell)) {
      if (markAt(rows, next) === mark) found.set(key(next), next);
    }
  }
  return [...found.values()];
}

function neighbours([x, y]: Cell): Cell[] {
  return [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
}

/** Cells with their reflections in the middle lines of a board. One on a line comes twice. */
export function mirrored(cells: Cell[], board: Size, axes: Record<Axis, boolean>): Cell[] {
  const { width, height } = board;
  const wide = axes.across ? cells.concat(cells.map(([x, y]) => [width - 1 - x, y])) : cells;
  return axes.down ? wide.concat(wide.map(([x, y]) => [x, height - 1 - y])) : wide;
}

/** Moves a corner so that it makes a square with the opposite one. */
export function squared([fromX, fromY]: Cell, [toX, toY]: Cell): Cell {
  const side = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  return [fromX + (toX < fromX ? -side : side), fromY + (toY < fromY ? -side : side)];
}

/** Moves a line's end so that it runs level, upright or on a diagonal. */
export function straightened(from: Cell, to: Cell): Cell {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  if (across > 2 * down) return [to[0], from[1]];
  return down > 2 * across ? [from[0], to[1]] : squared(from, to);
}
