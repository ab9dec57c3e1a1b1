/** A field as whole numbers, for searching: a number a row from the floor up, a bit a column. */
import type { Field } from "../field/field.ts";
import type { BlocksLevel } from "../types.ts";

export type Packed = number[];

/** Set in a row that holds a starting cell. It lies just past the widest field's columns. */
export const STARTING = 1 << 30;
export const COLUMNS = STARTING - 1;

export function packField({ rows }: Field): Packed {
  return rows.map(({ cells, starting }) =>
    [...cells].reduce(
      (bits, cell, x) => cell === "." ? bits : bits | 1 << x,
      starting ? STARTING : 0,
    )
  );
}

/** The walls and the floor count as filled. */
export function isSolid(rows: Packed, width: number, x: number, y: number): boolean {
  return x < 0 || x >= width || y < 0 || (y < rows.length && (rows[y] >>> x & 1) === 1);
}

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many rows lack each number of cells. Kept between calls, as a search makes millions. */
const rowsLacking = new Int32Array(31);

/** The fewest cells that must still be added to reach the goal, with `cleared` lines done. */
export function cellsNeeded(level: BlocksLevel, rows: Packed, cleared: number): number {
  const width = level.size[0];
  let needed = 0;
  if (level.goal === "clear") {
    for (const row of rows) if (row & STARTING) needed += width - countBits(row & COLUMNS);
    return needed;
  }
  rowsLacking.fill(0);
  for (const row of rows) rowsLacking[width - countBits(row & COLUMNS)]++;
  let lines = Math.max(0, level.lines - cleared);
  for (let lack = 0; lack < width && lines > 0; lack++) {
    const taken = Math.min(lines, rowsLacking[lack]);
    needed += taken * lack;
    lines -= taken;
  }
  return needed + lines * width;
}
