/** The textbook way to list Link's pairs, on the same bytes as the game's own: the baseline. */
import {
  EMPTY,
  type Grid,
  type Pair,
  type Spot,
  spotsByFamily,
} from "../../game/link/board/grid.ts";

export function listPairsClassically(grid: Grid): Pair[] {
  const pairs: Pair[] = [];
  for (const spots of spotsByFamily(grid)) {
    for (let first = 0; first < spots.length; first++) {
      for (let second = first + 1; second < spots.length; second++) {
        const a = spots[first];
        const b = spots[second];
        if (straight(grid, a, b) || oneCorner(grid, a, b) || twoCorners(grid, a, b)) {
          pairs.push([a, b]);
        }
      }
    }
  }
  return pairs;
}

function straight({ cells, stride }: Grid, a: Spot, b: Spot): boolean {
  const columns = b % stride - a % stride;
  if (columns !== 0 && columns !== b - a) return false;
  const step = columns === 0 ? stride : 1;
  const end = Math.max(a, b);
  for (let spot = Math.min(a, b) + step; spot < end; spot += step) {
    if (cells[spot] !== EMPTY) return false;
  }
  return true;
}

function oneCorner(grid: Grid, a: Spot, b: Spot): boolean {
  const columns = b % grid.stride - a % grid.stride;
  return byCorner(grid, a, a + columns, b) || byCorner(grid, a, b - columns, b);
}

function byCorner(grid: Grid, a: Spot, corner: Spot, b: Spot): boolean {
  return grid.cells[corner] === EMPTY && straight(grid, a, corner) && straight(grid, corner, b);
}

function twoCorners(grid: Grid, a: Spot, b: Spot): boolean {
  return setOut(grid, a, b, 1) || setOut(grid, a, b, -1) || setOut(grid, a, b, grid.stride) ||
    setOut(grid, a, b, -grid.stride);
}

function setOut(grid: Grid, a: Spot, b: Spot, step: number): boolean {
  for (let spot = a + step; grid.cells[spot] === EMPTY; spot += step) {
    if (oneCorner(grid, spot, b)) return true;
  }
  return false;
}
