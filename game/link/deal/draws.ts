/**
 * Draws tiles at random until a path joins two, and takes those as a match. Twins are passed over
 * and, with `avoidsOpen`, so are tiles that a path already joined at the start.
 */
import type { Random } from "../../core/random.ts";
import { isOpen, type Spot } from "../board/grid.ts";
import { reach } from "../board/pairs.ts";
import { linked } from "../board/paths.ts";
import type { Masks } from "./masks.ts";
import { type Dealt, takeAsPair } from "./swapping.ts";
import type { TrackedBoard } from "./tracked_board.ts";

/** How many tiles are drawn at random for one match, before all are looked through. */
const DRAWS = 200;
/** How many open tiles are tried as partners of one, before it is given up. */
const PARTNERS = 6;
/** After so many draws for one match, one that was open from the start will do. */
const CHOOSY_DRAWS = 60;

export function drawTile({ left, spots }: TrackedBoard, random: Random): Spot {
  // The same as `randomBelow`, but quicker: a deal draws hundreds of tiles.
  return spots[left[random() * left.length | 0]];
}

export function takeDrawn(dealt: Dealt, random: Random, avoidsOpen: boolean): boolean {
  const { tracked } = dealt;
  let a = 0;
  let tries = 0;
  for (let draws = 0; draws < DRAWS; draws++) {
    const b = drawTile(tracked, random);
    if (b === a || !isOpen(tracked.grid, b)) continue;
    if (tries-- === 0) {
      a = b;
      tries = PARTNERS;
    } else if (
      !wouldBeTwins(tracked, a, b) && linked(tracked.grid, a, b) &&
      !(avoidsOpen && draws < CHOOSY_DRAWS && wasLinked(dealt, a, b)) &&
      takeAsPair(dealt, a, b)
    ) {
      return true;
    }
  }
  return false;
}

/** Scratch space for the open tiles drawn so far: of each, its spot, x, y and two reaches. */
const FIELDS = 5;
const drawn = new Int32Array(CHOOSY_DRAWS * FIELDS);

/** Tries each tile with every earlier one, so it needs fewer draws. Masks rule out most pairs. */
export function takeByMasks(
  dealt: Dealt,
  masks: Masks,
  random: Random,
  avoidsOpen: boolean,
): boolean {
  const { tracked } = dealt;
  const { rows, columns, ringCorner, stride, rowsPerSpot } = masks;
  const { left, spots } = tracked;
  if (left.length === 2) {
    const [a, b] = [spots[left[0]], spots[left[1]]];
    return linked(tracked.grid, a, b) && takeAsPair(dealt, a, b);
  }
  const allColumns = -1 >>> (32 - columns.length) | 0;
  const allRows = -1 >>> (32 - rows.length) | 0;
  for (let size = 0, draws = Math.min(CHOOSY_DRAWS, left.length * 2); draws > 0; draws--) {
    const b = drawTile(tracked, random);
    const y = (b - ringCorner) * rowsPerSpot >> 16;
    const x = b - ringCorner - y * stride;
    const row = rows[y];
    const buried = row >> 1 & row << 1 & rows[y - 1] & rows[y + 1];
    if (buried >> x & 1) continue;
    const across = reach(row, x) & allColumns;
    const down = reach(columns[x], y) & allRows;
    for (let at = 0; at < size; at += FIELDS) {
      const sharedColumns = across & drawn[at + 3];
      const sharedRows = down & drawn[at + 4];
      if ((sharedColumns | sharedRows) === 0) continue;
      const a = drawn[at];
      if (
        (staysClear(sharedColumns, rows, y, drawn[at + 2]) ||
          staysClear(sharedRows, columns, x, drawn[at + 1])) &&
        a !== b && !wouldBeTwins(tracked, a, b) && !(avoidsOpen && wasLinked(dealt, a, b)) &&
        takeAsPair(dealt, a, b)
      ) return true;
    }
    drawn[size++] = b;
    drawn[size++] = x;
    drawn[size++] = y;
    drawn[size++] = across;
    drawn[size++] = down;
  }
  return avoidsOpen && takeByMasks(dealt, masks, random, false);
}

/** Whether any of some bits is clear in every line strictly between two. */
function staysClear(bits: number, lines: number[], one: number, other: number): boolean {
  const end = Math.max(one, other);
  for (let line = Math.min(one, other) + 1; line < end && bits !== 0; line++) bits &= ~lines[line];
  return bits !== 0;
}

/** Whether a path joined two tiles at the start. They must not be twins. */
function wasLinked({ board, tracked: { origins } }: Dealt, a: Spot, b: Spot): boolean {
  return isOpen(board, origins[a]) && isOpen(board, origins[b]) &&
    linked(board, origins[a], origins[b]);
}

export function wouldBeTwins({ origins, grid }: TrackedBoard, a: Spot, b: Spot): boolean {
  const apart = Math.abs(origins[a] - origins[b]);
  return apart === 1 || apart === grid.stride;
}
