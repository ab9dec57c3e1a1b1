import { type Random, randomBelow } from "../../core/random.ts";
import { copyGrid, type Grid, isTile, type Pair, type Spot, spotsByFamily } from "../board/grid.ts";
import { linkedAmong } from "../board/pairs.ts";
import { removePair, type Slope } from "../board/settle.ts";
import { familyOf } from "../board/matching.ts";

/**
 * Greedy play, quick on any size of board: goes round the faces, taking a pair of each where it
 * can, until a whole round finds none. Gives the matches that it made, and what they left.
 */
export function playOut(
  start: Grid,
  slope: Slope,
  random: Random,
  mostMatches = Infinity,
): { line: Pair[]; rest: Grid } {
  const grid = copyGrid(start);
  const byFamily = spotsByFamily(grid);
  const line: Pair[] = [];
  const familyAt = (spot: Spot): Spot[] => byFamily[familyOf(grid.matching, grid.cells[spot])];
  function admit(spot: Spot): void {
    if (isTile(grid.cells[spot])) familyAt(spot).push(spot);
  }
  function follow(from: Spot, to: Spot): void {
    const spots = familyAt(to);
    spots[spots.indexOf(from)] = to;
  }
  let face = randomBelow(random, byFamily.length);
  for (
    let misses = 0;
    misses < byFamily.length && line.length < mostMatches;
    face = (face + 1) % byFamily.length
  ) {
    const pair = linkedAmong(grid, byFamily[face]);
    misses = pair ? 0 : misses + 1;
    if (!pair) continue;
    byFamily[face] = byFamily[face].filter((spot) => !pair.includes(spot));
    line.push(pair);
    removePair(grid, slope, pair, follow, admit);
  }
  return { line, rest: grid };
}
