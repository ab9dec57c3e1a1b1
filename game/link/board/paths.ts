/**
 * Paths between two tiles. Every path of at most three segments is a bridge: a leg from each tile,
 * both along the same axis, and a span across from one leg to the other. Any of them may be empty.
 */
import type { Cell } from "../../core/level.ts";
import { cellOf, EMPTY, type Grid, type Pair, type Spot } from "./grid.ts";

/** Called with the two ends of a bridge's span. Returning true stops the search. */
type Visit = (from: Spot, to: Spot) => boolean;

/** Whether a path joins two tiles, whatever their faces. */
export function linked(grid: Grid, a: Spot, b: Spot): boolean {
  return someBridge(grid, a, b);
}

/** The ends and corners of the path with the fewest turns, and of those the shortest. */
export function findPath(grid: Grid, [a, b]: Pair): Cell[] | undefined {
  const paths: Cell[][] = [];
  someBridge(grid, a, b, (from, to) => {
    paths.push(withoutStraights([...new Set([a, from, to, b])].map((spot) => cellOf(grid, spot))));
    return false;
  });
  return paths.sort((one, other) => one.length - other.length || length(one) - length(other))[0];
}

function someBridge({ cells, stride }: Grid, a: Spot, b: Spot, visit?: Visit): boolean {
  const columns = b % stride - a % stride;
  const rows = (b - a - columns) / stride | 0;
  return bridgesAlong(cells, a, b, 1, columns, rows < 0 ? -stride : stride, visit) ||
    bridgesAlong(cells, a, b, stride, rows, columns < 0 ? -1 : 1, visit);
}

/**
 * Tries the bridges whose legs lie along one axis. `leg` and `span` are the steps from a spot to the
 * next along a leg and along the span. `b` lies `shift` steps of `leg` ahead of `a`.
 */
function bridgesAlong(
  cells: Uint8Array,
  a: Spot,
  b: Spot,
  leg: number,
  shift: number,
  span: number,
  visit?: Visit,
): boolean {
  // Most pairs fail because the legs that point at each other are too short, so test those first.
  const near = shift < 0 ? b : a;
  const far = shift < 0 ? a : b;
  const ahead = room(cells, near, leg);
  const behind = room(cells, far, -leg);
  if (ahead + behind < Math.abs(shift)) return false;
  const first = Math.min(shift, 0) + Math.max(-room(cells, near, -leg), Math.abs(shift) - behind);
  const last = Math.min(shift, 0) + Math.min(ahead, Math.abs(shift) + room(cells, far, leg));
  for (let steps = first; steps <= last; steps++) {
    const from = a + steps * leg;
    const to = b + (steps - shift) * leg;
    if (spanIsClear(cells, from, to, span) && (!visit || visit(from, to))) return true;
  }
  return false;
}

/** Whether every cell between two spots of one line is empty. */
export function spanIsClear(cells: Uint8Array, from: Spot, to: Spot, step: number): boolean {
  let spot = from === to ? to : from + step;
  while (spot !== to && cells[spot] === EMPTY) spot += step;
  return spot === to;
}

/** How many empty cells follow a spot in one direction. */
export function room(cells: Uint8Array, spot: Spot, step: number): number {
  let count = 0;
  while (cells[spot += step] === EMPTY) count++;
  return count;
}

function withoutStraights(points: Cell[]): Cell[] {
  return points.filter((_, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });
}

function length(path: Cell[]): number {
  return path.slice(1).reduce(
    (sum, [column, row], index) =>
      sum + Math.abs(column - path[index][0]) + Math.abs(row - path[index][1]),
    0,
  );
}
