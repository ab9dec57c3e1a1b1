/** Tells whether a board's walls, ice and gravity leave room for every deal to be cleared. */
import { type Random, shuffled } from "../../core/random.ts";
import { uncovered } from "../board/covers.ts";
import { copyGrid, type Grid, type Pair, tileSpots } from "../board/grid.ts";
import { linked } from "../board/paths.ts";
import { removePair, type Slope, slopeOf } from "../board/settle.ts";
import { levelGrid } from "../faces.ts";
import type { LinkLevel } from "../types.ts";

const GAMES = 12;

/**
 * Plays at random as if all tiles matched, and asks that no game strands one. The dealer makes a
 * deal by playing just such a game, and has hundreds of tries. It is not asked itself, so that a
 * new dealer leaves the generated boards as they were.
 */
export function isForgiving(level: LinkLevel, random: Random): boolean {
  const start = levelGrid(level);
  const slope = slopeOf(start, level.gravity);
  for (let game = 0; game < GAMES; game++) {
    if (!clearsAtRandom(copyGrid(start), slope, random)) return false;
  }
  return true;
}

function clearsAtRandom(grid: Grid, slope: Slope, random: Random): boolean {
  for (let pair; (pair = anyTwoLinked(grid, random));) removePair(grid, slope, pair);
  return tileSpots(uncovered(grid)).length === 0;
}

function anyTwoLinked(grid: Grid, random: Random): Pair | undefined {
  const spots = shuffled(random, tileSpots(grid));
  for (let second = 1; second < spots.length; second++) {
    for (let first = 0; first < second; first++) {
      if (linked(grid, spots[first], spots[second])) return [spots[first], spots[second]];
    }
  }
}
