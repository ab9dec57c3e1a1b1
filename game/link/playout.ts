/** Greedy play: takes whatever pair comes to hand, and never goes back. */
import { type Random, randomBelow } from "../core/random.ts";
import { type Grid, type Pair, type Spot, tileSpots } from "./grid.ts";
import { linkedAmong } from "./pairs.ts";
import type { Slope } from "./settle.ts";
import { layTable, type Table, take } from "./table.ts";

export function playOut(
  grid: Grid,
  slope: Slope,
  random: Random,
): { line: Pair[]; stranded: Spot[] } {
  const table = layTable(grid, slope);
  takeWhatMatches(table, random);
  return { line: table.line, stranded: tileSpots(table.grid) };
}

/** Goes round the faces, a pair from each, until a whole round finds none. */
export function takeWhatMatches(table: Table, random: Random): void {
  const groups = table.byFace.filter((spots) => spots.length > 0);
  let index = randomBelow(random, groups.length);
  for (let misses = 0; misses < groups.length; index = (index + 1) % groups.length) {
    const pair = linkedAmong(table.grid, groups[index]);
    if (pair) take(table, pair);
    misses = pair ? 0 : misses + 1;
  }
}
