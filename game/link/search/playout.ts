import { type Random, randomBelow } from "../../core/random.ts";
import { copyGrid, type Grid, type Pair, type Spot, spotsByFace } from "../board/grid.ts";
import { linkedAmong } from "../board/pairs.ts";
import { removePair, type Slope } from "../board/settle.ts";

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
  const byFace = spotsByFace(grid);
  const line: Pair[] = [];
  function follow(from: Spot, to: Spot): void {
    const spots = byFace[grid.cells[to]];
    spots[spots.indexOf(from)] = to;
  }
  let face = randomBelow(random, byFace.length);
  for (
    let misses = 0;
    misses < byFace.length && line.length < mostMatches;
    face = (face + 1) % byFace.length
  ) {
    const pair = linkedAmong(grid, byFace[face]);
    misses = pair ? 0 : misses + 1;
    if (!pair) continue;
    byFace[face] = byFace[face].filter((spot) => !pair.includes(spot));
    line.push(pair);
    removePair(grid, slope, pair, follow);
  }
  return { line, rest: grid };
}
