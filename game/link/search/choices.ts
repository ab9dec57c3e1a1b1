/** The matches that a search must try in a position. */
import { DEALT, type Grid, isTile, type Pair, type Spot, tileSpots } from "../board/grid.ts";
import { listPairs } from "../board/pairs.ts";
import { reachFinder } from "../board/in_reach.ts";
import type { Slope } from "../board/settle.ts";
import { tally } from "../deal/supply.ts";
import { uncovered } from "../board/covers.ts";
import { familyOf, matches } from "../board/matching.ts";

/**
 * All legal pairs, or just one that can do no harm: taking the last tiles of a face only opens
 * paths, as long as no other tile will ever rest on them.
 */
export function worthTrying(grid: Grid, slope: Slope): Pair[] {
  const { cells, matching } = grid;
  const pairs = listPairs(grid);
  // What thaws or breaks can slide, or let others slide.
  if (grid.under && slope.pulls.length > 0) return pairs;
  const unburdened = pairs.filter(([a, b]) =>
    bearsNothing(grid, slope, a, b) && bearsNothing(grid, slope, b, a)
  );
  if (unburdened.length === 0) return pairs;
  const family = (spot: Spot): number => familyOf(matching, cells[spot]);
  const all = uncovered(grid).cells;
  const counts = tally(matching.paired ? all.map((value) => familyOf(matching, value)) : all);
  const safe = unburdened.find(([a, b]) =>
    counts[family(a)] === 2 ||
    (counts[family(a)] === 4 &&
      unburdened.some(([c, d]) => family(c) === family(a) && new Set([a, b, c, d]).size === 4))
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

/** A `?` tile matches another, and any face for which the deal has a partner to `spare`. */
export function listWildPairs(grid: Grid, spare: ArrayLike<number>): Pair[] {
  const { cells, matching } = grid;
  const agree = (one: number, other: number): boolean =>
    matches(matching, one, other) ||
    (Math.max(one, other) === DEALT && spare[matching.wants[Math.min(one, other)]] > 0);
  const inReach = reachFinder(grid);
  return tileSpots(grid).flatMap((a) =>
    [...new Set(inReach(a))]
      .filter((b) => b > a && agree(cells[a], cells[b]))
      .sort((one, other) => one - other)
      .map((b): Pair => [a, b])
  );
}
