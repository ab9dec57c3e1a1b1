/** The matches that a search must try in a position. */
import { DEALT, type Grid, isTile, type Pair, type Spot, tileSpots } from "../board/grid.ts";
import { listPairs } from "../board/pairs.ts";
import { linked } from "../board/paths.ts";
import type { Slope } from "../board/settle.ts";
import { tally } from "../deal/supply.ts";

/**
 * All legal pairs, or just one that can do no harm: taking the last tiles of a face only opens
 * paths, as long as no other tile will ever rest on them.
 */
export function worthTrying(grid: Grid, slope: Slope): Pair[] {
  const { cells } = grid;
  const pairs = listPairs(grid);
  const unburdened = pairs.filter(([a, b]) =>
    bearsNothing(grid, slope, a, b) && bearsNothing(grid, slope, b, a)
  );
  if (unburdened.length === 0) return pairs;
  const counts = tally(cells);
  const safe = unburdened.find(([a, b]) =>
    counts[cells[a]] === 2 ||
    (counts[cells[a]] === 4 &&
      unburdened.some(([c, d]) => cells[c] === cells[a] && new Set([a, b, c, d]).size === 4))
  );
  return safe ? [safe] : pairs;
}

function bearsNothing(grid: Grid, { pulls, trackAt }: Slope, spot: Spot, partner: Spot): boolean {
  if (pulls.length === 0) return true;
  if (!grid.settled) return false;
  const { step, end } = pulls[0][trackAt[spot]];
  const behind = spot + step === partner && partner !== end ? partner + step : spot + step;
  return behind === end || !isTile(grid.cells[behind]);
}

/** A `?` tile matches another, and any face of which the deal has one to `spare`. */
export function listWildPairs(grid: Grid, spare: ArrayLike<number>): Pair[] {
  const { cells } = grid;
  const spots = tileSpots(grid);
  const agree = (one: number, other: number): boolean =>
    one === other || (Math.max(one, other) === DEALT && spare[Math.min(one, other)] > 0);
  return spots.flatMap((a, index) =>
    spots.slice(index + 1)
      .filter((b) => agree(cells[a], cells[b]) && linked(grid, a, b))
      .map((b): Pair => [a, b])
  );
}
