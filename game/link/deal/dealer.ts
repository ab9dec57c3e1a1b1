/** Puts faces on a board's `?` cells so that it can be cleared, and still looks like a shuffle. */
import { FIRST_DEALER } from "../../core/moves.ts";
import { type Random, seededRandom, shuffled } from "../../core/random.ts";
import type { Search } from "../../core/search.ts";
import { coupleAtRandom, coupleInOrder, farthestFirst } from "./coupling.ts";
import type { Gravity } from "../board/gravity.ts";
import {
  copyGrid,
  DEALT,
  type Grid,
  type GridExtras,
  gridOf,
  isTile,
  rowsOf,
  type Spot,
  tileSpots,
} from "../board/grid.ts";
import { DEFAULT_BUDGET, findLine } from "../search/lines.ts";
import { isHopeless } from "../board/rooms.ts";
import { type Slope, slopeOf } from "../board/settle.ts";
import { drawFaces, supplyOf } from "./supply.ts";
import { startSwapping } from "./swapping.ts";
import { trackBoard } from "./tracked_board.ts";
import { balanceTwins } from "./twins.ts";
import type { LinkLevel } from "../types.ts";
import { dealBySearch, type Dealing, dealOtherKinds, type Proven } from "./wild_deal.ts";
import { coveredAs, isIced, sidesOf, uncovered } from "../board/covers.ts";
import { isDealt } from "../board/marks.ts";
import { dealtKinds, levelGrid } from "../faces.ts";

/**
 * Add one whenever a seed would give another deal than before, and keep the earlier ones: games in
 * progress and past dailies name theirs. A challenge does not, and takes the newest, so have
 * challenges store their dealer before you add a third.
 *
 * The first opens more pairs at the start than a shuffle does. Later ones are `choosy`, and do not.
 */
export const DEALER_VERSION = 2;

/** How many cells the tries of one deal may lay out in all, and how many tries at most. */
const CELLS_TO_TRY = 60_000;
const MOST_TRIES = 400;
/** How many clearable deals are looked through for one that looks fair. */
const CANDIDATES = 8;

/** The deal that a seed gives. A board without `?` is its own deal. */
export function* dealLevel(
  level: LinkLevel,
  seed: number,
  dealer: number = DEALER_VERSION,
): Search<Dealing> {
  const board = levelGrid(level);
  const slope = slopeOf(board, level.gravity);
  const random = seededRandom(seed);
  if (!isDealt(level.board)) {
    const line = yield* findLine(board, slope, random, DEFAULT_BUDGET);
    return typeof line === "string" ? line : { deal: board, line };
  }
  const supply = supplyOf(board, dealtKinds(level));
  const faces = drawFaces(supply, random);
  const dealing = yield* arrange(board, slope, faces, random, dealer > FIRST_DEALER);
  if (dealing !== "none" || supply.extra === 0) return dealing;
  return yield* dealOtherKinds(board, slope, supply, random);
}

/** A plain shuffle, for a level of which no clearable deal is known. */
export function dealBlindly(level: LinkLevel, seed: number): Grid {
  const board = levelGrid(level);
  const random = seededRandom(seed);
  const faces = drawFaces(supplyOf(board, dealtKinds(level)), random);
  return coveredAs(board, scatter(uncovered(board), faces, random));
}

/**
 * The game's next shuffle after `earlier` others, if a clearable one can be found. Iced tiles keep
 * their places, unless only moving them too gives one.
 */
export function* shuffleRows(
  rows: string[],
  gravity: Gravity,
  seed: number,
  earlier: number,
  extras?: GridExtras,
): Search<string[] | undefined> {
  const grid = gridOf(rows, extras);
  const bare = uncovered(grid);
  const random = seededRandom(seed, earlier + 1);
  const hasIce = tileSpots(bare).length > tileSpots(grid).length;
  for (const { cells: moving } of hasIce ? [grid, bare] : [grid]) {
    const cells = bare.cells.map((value, spot) => isTile(moving[spot]) ? DEALT : value);
    const board = coveredAs(grid, { ...bare, cells });
    const faces = [...moving.filter(isTile)];
    const dealing = yield* arrange(board, slopeOf(grid, gravity), faces, random, false);
    if (typeof dealing !== "string") return rowsOf(dealing.deal);
  }
}

function* arrange(
  covered: Grid,
  slope: Slope,
  faces: number[],
  random: Random,
  choosy: boolean,
): Search<Dealing> {
  const board = uncovered(covered);
  const tries = Math.min(MOST_TRIES, CELLS_TO_TRY / (board.width * board.height));
  // On a very large board one clearable deal is as fair as the next, and each takes long.
  const wanted = choosy && tries < 4 * CANDIDATES ? 1 : CANDIDATES;
  let best: Proven | undefined;
  let bestMiss = Infinity;
  let candidates = 0;
  let order: Spot[] | undefined;
  for (let tried = 0; tried < tries && bestMiss > 0 && candidates < wanted; tried++) {
    const deal = scatter(board, faces, random);
    const tracked = trackBoard(covered, slope);
    const inOrder = tried % 4 !== 0 ? order : undefined;
    const dealt = startSwapping(board, deal, tracked);
    if (inOrder) coupleInOrder(dealt, inOrder);
    else coupleAtRandom(dealt, random, choosy);
    if (tracked.left.length === 0) {
      const miss = balanceTwins(board, deal, tracked.couples, random);
      if (miss < bestMiss) {
        [best, bestMiss] = [{ deal: coveredAs(covered, deal), line: tracked.line }, miss];
      }
      candidates++;
    } else if (tried === 0 && isHopeless(covered, slope)) return "none";
    else {
      // The next try starts with the tiles that this one could not clear.
      const rest = order && tried % 16 !== 0 ? order : farthestFirst(board, random);
      order = inOrder ? [...new Set([...leftOver(tracked.grid), ...rest])] : rest;
    }
    yield tried / tries;
  }
  return best ?? (yield* dealBySearch(covered, slope, faces, random));
}

/** The spots of the tiles that remain, and those from which their ice would have been thawed. */
function leftOver(grid: Grid): Spot[] {
  return tileSpots(uncovered(grid)).flatMap((spot) =>
    isIced(grid, spot) ? [spot, ...sidesOf(grid, spot)] : spot
  );
}

function scatter(board: Grid, faces: number[], random: Random): Grid {
  const deal = copyGrid(board);
  const mixed = shuffled(random, faces);
  for (let spot = 0; spot < deal.cells.length; spot++) {
    if (deal.cells[spot] === DEALT) deal.cells[spot] = mixed.pop()!;
  }
  return deal;
}
