/** Finds the pairs that can be matched on a board whose tiles all have faces. */
import { DEALT, type Grid, type Pair, type Spot, spotAt, spotsByFamily, WALL } from "./grid.ts";
import { linked } from "./paths.ts";
import { matches } from "./matching.ts";
import { listByReaches } from "./wide_pairs.ts";

/** With the ring round it, a row or column of this many cells fills the bits of one number. */
const MASK_SIDE = 30;

/** Whether `listPairs` can take its fastest way. */
export function fitsMasks({ width, height }: Grid): boolean {
  return width <= MASK_SIDE && height <= MASK_SIDE;
}

export function listPairs(grid: Grid): Pair[] {
  return fitsMasks(grid) ? listByMasks(grid) : listByReaches(grid);
}

export function anyPair(grid: Grid): Pair | undefined {
  for (const spots of spotsByFamily(grid)) {
    const pair = linkedAmong(grid, spots);
    if (pair) return pair;
  }
}

function canMatch(grid: Grid, a: Spot, b: Spot): boolean {
  return matches(grid.matching, grid.cells[a], grid.cells[b]) && linked(grid, a, b);
}

/** Two of `spots` that can be matched. */
export function linkedAmong(grid: Grid, spots: readonly Spot[]): Pair | undefined {
  for (let second = 1; second < spots.length; second++) {
    for (let first = 0; first < second; first++) {
      if (canMatch(grid, spots[first], spots[second])) return [spots[first], spots[second]];
    }
  }
}

// Scratch space, since searches call `listByMasks` at every step. Index 0 is the outer ring.
/** A bit for each tile or wall in a row, and in a column. */
const filledInRow = new Int32Array(MASK_SIDE + 2);
const filledInColumn = new Int32Array(MASK_SIDE + 2);
/** The tiles seen so far, chained by kind: the latest of each, and from each the one before. */
const latestOfKind = new Int32Array(DEALT + 1);
const FIELDS = 5;
const seen = new Int32Array((MASK_SIDE * MASK_SIDE + 1) * FIELDS);

/**
 * A tile's reach along its row is a mask of columns. Two tiles are joined if their reaches share a
 * column that is empty in every row between them, or likewise with rows and columns exchanged.
 */
function listByMasks(grid: Grid): Pair[] {
  const { cells, stride, width, height, matching: { kind, wants } } = grid;
  const ringCorner = spotAt(grid, -1, -1);
  maskLines(grid, ringCorner);
  const columns = -1 >>> (MASK_SIDE - width) | 0;
  const rows = -1 >>> (MASK_SIDE - height) | 0;
  const pairs: Pair[] = [];
  let entry = 0;
  latestOfKind.fill(0);
  for (let y = 1; y <= height; y++) {
    const filled = filledInRow[y];
    const above = filledInRow[y - 1];
    const rowSpot = ringCorner + y * stride;
    const buried = filled & filled << 1 & filled >> 1 & above & filledInRow[y + 1];

    // A buried tile can only match a neighbour. Neighbours are listed here and nowhere else.
    for (let x = 1, spot = rowSpot + 1; x <= width; x++, spot++) {
      const wanted = wants[cells[spot]];
      if (wanted === kind[cells[spot + 1]]) pairs.push([spot, spot + 1]);
      if (wanted === kind[cells[spot + stride]]) pairs.push([spot, spot + stride]);
    }

    for (let open = filled & ~buried; open !== 0; open &= open - 1) {
      const x = 31 - Math.clz32(open & -open);
      const face = cells[rowSpot + x];
      if (face === WALL) continue;
      const across = reach(filled, x) & columns;
      const down = reach(filledInColumn[x], y) & rows;
      for (let other = latestOfKind[wants[face]]; other !== 0; other = seen[other]) {
        const sharedColumns = across & seen[other + 1];
        const sharedRows = down & seen[other + 2];
        if ((sharedColumns | sharedRows) === 0) continue;
        const otherX = seen[other + 3];
        const otherY = seen[other + 4];
        if (
          (spans(sharedColumns, filledInRow, otherY, y) ||
            spans(sharedRows, filledInColumn, Math.min(x, otherX), Math.max(x, otherX))) &&
          Math.abs(x - otherX) + y - otherY > 1
        ) pairs.push([ringCorner + otherY * stride + otherX, rowSpot + x]);
      }
      entry += FIELDS;
      seen[entry] = latestOfKind[kind[face]];
      seen[entry + 1] = across;
      seen[entry + 2] = down;
      seen[entry + 3] = x;
      seen[entry + 4] = y;
      latestOfKind[kind[face]] = entry;
    }
  }
  return pairs;
}

function maskLines({ cells, stride, width, height }: Grid, ringCorner: Spot): void {
  filledInColumn.fill(0);
  for (let y = 1; y <= height; y++) {
    let row = 0;
    for (let x = 1, spot = ringCorner + y * stride + 1; x <= width; x++, spot++) {
      const bit = -cells[spot] >>> 31;
      row |= bit << x;
      filledInColumn[x] |= bit << y;
    }
    filledInRow[y] = row;
  }
  filledInRow[height + 1] = 0;
}

/** The bit at `place`, with the run of clear bits on either side of it. */
export function reach(filled: number, place: number): number {
  const higher = filled & (-2 << place);
  const lower = filled & ~(-1 << place);
  return ((higher & -higher) - 1) & (-1 << (32 - Math.clz32(lower)));
}

/** Whether any of the `shared` bits is clear in every line strictly between two. */
function spans(shared: number, lines: Int32Array, from: number, to: number): boolean {
  for (let line = from + 1; line < to && shared !== 0; line++) shared &= ~lines[line];
  return shared !== 0;
}
