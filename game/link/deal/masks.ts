/** A grid as the bit masks that `listPairs` works with, but kept from one match to the next. */
import { type Grid, type Spot, spotAt } from "../board/grid.ts";
import { fitsMasks } from "../board/pairs.ts";

/** A bit for each tile or wall in each row and each column. Both count from the ring. */
export interface Masks {
  rows: number[];
  columns: number[];
  ringCorner: Spot;
  stride: number;
  /** 2¹⁶ ÷ `stride`. It finds a spot's row sooner than a division does. */
  rowsPerSpot: number;
}

const NO_BITS = Array.from({ length: 32 }, () => 0);

/** Nothing for a grid that is too large. */
export function masksOf(grid: Grid): Masks | undefined {
  if (!fitsMasks(grid)) return;
  const { cells, stride, width, height } = grid;
  const rows = NO_BITS.slice(0, height + 2);
  const columns = NO_BITS.slice(0, width + 2);
  const ringCorner = spotAt(grid, -1, -1);
  for (let y = 1; y <= height; y++) {
    let row = 0;
    for (let x = 1, spot = ringCorner + y * stride + 1; x <= width; x++, spot++) {
      const bit = -cells[spot] >>> 31;
      row |= bit << x;
      columns[x] |= bit << y;
    }
    rows[y] = row;
  }
  return { rows, columns, ringCorner, stride, rowsPerSpot: Math.ceil(0x1_0000 / stride) | 0 };
}

/** Notes that an empty spot was filled, or a full one emptied. */
export function flip(masks: Masks | undefined, spot: Spot): void {
  if (!masks) return;
  const { rows, columns, ringCorner, stride, rowsPerSpot } = masks;
  const y = (spot - ringCorner) * rowsPerSpot >> 16;
  const x = spot - ringCorner - y * stride;
  rows[y] ^= 1 << x;
  columns[x] ^= 1 << y;
}
