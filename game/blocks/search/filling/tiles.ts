/**
 * The places that pieces can take in rows that are to be filled to the last cell. Rows keep the
 * numbers that they start with, so a piece that is placed after a clear may lie in rows that are
 * not neighbours: those between them have gone by then.
 */
import { KINDS } from "../../field/pieces.ts";
import { countBits, type Packed } from "../packed.ts";
import { type Outline, outlinesOf } from "../placements.ts";

export interface Tile {
  outline: Outline;
  /** Its place in `KINDS`. */
  kind: number;
  x: number;
  /** The rows that it lies in, lowest first, and its columns in each. */
  rows: number[];
  columns: number[];
  /** The rows between those, as bits. They must clear before it is placed. */
  skipped: number;
  /** Its cells as bits, counted from its first. Cells are numbered up each column in turn. */
  cells: number;
}

/** For each cell, the tiles that begin there and miss the filled cells, unbroken ones first. */
export function tilesByCell(field: Packed, width: number): Tile[][] {
  const height = field.length;
  const byCell = Array.from({ length: width * height }, (): Tile[] => []);
  for (const { outline, rows, skipped } of postures(height)) {
    const kind = KINDS.indexOf(outline.kind);
    const numbers = outline.cells.map(([x, y]) => x * height + rows[y]);
    const first = Math.min(...numbers);
    const cells = numbers.reduce((bits, number) => bits | 1 << (number - first), 0);
    const shape = rows.map(() => 0);
    for (const [x, y] of outline.cells) shape[y] |= 1 << x;
    for (let x = 0; x + outline.width <= width; x++) {
      const columns = shape.map((bits) => bits << x);
      if (columns.some((bits, y) => bits & field[rows[y]])) continue;
      byCell[x * height + first].push({ outline, kind, x, rows, columns, skipped, cells });
    }
  }
  return byCell;
}

/** Every way that a piece can lie, in every choice of as many rows as it is tall. */
function postures(height: number): Pick<Tile, "outline" | "rows" | "skipped">[] {
  const outlines = KINDS.flatMap(outlinesOf);
  const found = [];
  for (let chosen = 1; chosen < 1 << height; chosen++) {
    const rows = [...Array(height).keys()].filter((y) => chosen >> y & 1);
    const skipped = ((2 << rows.at(-1)!) - (1 << rows[0])) & ~chosen;
    for (const outline of outlines) {
      const tall = Math.max(...outline.cells.map(([, y]) => y)) + 1;
      if (tall === rows.length) found.push({ outline, rows, skipped });
    }
  }
  return found.sort((a, b) => countBits(a.skipped) - countBits(b.skipped));
}
