/** Lists the pairs of a board that is too large for the masks of `pairs.ts`. */
import { DEALT, type Grid, isOpen, isTile, type Pair, type Spot, spotAt } from "./grid.ts";
import { room, spanIsClear } from "./paths.ts";

/** A tile with an empty cell beside it, and the columns and rows that it sees along its own. */
interface Reach {
  spot: Spot;
  x: number;
  y: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The tile of its kind that was met before it. */
  earlier: Reach | undefined;
}

export function listByReaches(grid: Grid): Pair[] {
  const { cells, stride, width, height, matching: { kind, wants } } = grid;
  const latestOfKind = new Array<Reach | undefined>(DEALT + 1);
  const pairs: Pair[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, spot = spotAt(grid, 0, y); x < width; x++, spot++) {
      const face = cells[spot];
      if (!isTile(face)) continue;
      // A buried tile can only match a neighbour. Neighbours are listed here and nowhere else.
      if (wants[face] === kind[cells[spot + 1]]) pairs.push([spot, spot + 1]);
      if (wants[face] === kind[cells[spot + stride]]) pairs.push([spot, spot + stride]);
      if (!isOpen(grid, spot)) continue;
      const tile: Reach = {
        spot,
        x,
        y,
        left: x - room(cells, spot, -1),
        right: x + room(cells, spot, 1),
        top: y - room(cells, spot, -stride),
        bottom: y + room(cells, spot, stride),
        earlier: latestOfKind[kind[face]],
      };
      for (let other = latestOfKind[wants[face]]; other; other = other.earlier) {
        if (areBridged(grid, other, tile)) pairs.push([other.spot, spot]);
      }
      latestOfKind[kind[face]] = tile;
    }
  }
  return pairs;
}

/** Whether two tiles that are not neighbours see a column, or a row, that is clear between them. */
function areBridged({ cells, stride }: Grid, upper: Reach, lower: Reach): boolean {
  if (Math.abs(upper.x - lower.x) + lower.y - upper.y === 1) return false;
  const lastColumn = Math.min(upper.right, lower.right);
  for (let x = Math.max(upper.left, lower.left); x <= lastColumn; x++) {
    if (spanIsClear(cells, upper.spot + x - upper.x, lower.spot + x - lower.x, stride)) return true;
  }
  const lastRow = Math.min(upper.bottom, lower.bottom);
  for (let y = Math.max(upper.top, lower.top); y <= lastRow; y++) {
    const [from, to] = [upper.spot + (y - upper.y) * stride, lower.spot + (y - lower.y) * stride];
    if (spanIsClear(cells, from, to, from < to ? 1 : -1)) return true;
  }
  return false;
}
