import assert from "node:assert/strict";
import { type Random, randomBelow, seededRandom } from "../../game/core/random.ts";
import { finish } from "../../game/core/search.ts";
import { dealBlindly, dealLevel } from "../../game/link/deal/dealer.ts";
import { type Grid, type Pair, rowsOf } from "../../game/link/board/grid.ts";
import { listPairs } from "../../game/link/board/pairs.ts";
import { removePair, type Slope, slopeOf } from "../../game/link/board/settle.ts";
import solver from "../../game/link/solver.ts";
import { dealtRows, linkLevel } from "../support/grids/link_levels.ts";
import { type Figure, timeInTurns } from "./figure.ts";
import { listPairsClassically } from "./link_classic_pairs.ts";

/** Enough different boards that the processor cannot learn their branches by heart. */
const BOARDS = 300;
const DEALS = 100;
/** The dealer takes several rounds to be compiled in full, and the median should lie past those. */
const DEAL_ROUNDS = 31;
const VERDICTS = 500;

const FALLING = linkLevel(dealtRows(18, 8), { kinds: 36, gravity: "down" });
const FALLING_TILES = 18 * 8;

export default function figures(): Promise<Figure[]> {
  // Measured first: the other figures keep many grids alive, after which V8 makes every new grid in
  // its long-lived heap, where it costs more.
  const deal = dealFigure();
  return Promise.resolve([
    pairsFigure(12, 10, 20, "full"),
    pairsFigure(12, 10, 20, "half cleared"),
    pairsFigure(30, 16, 40, "full"),
    pairsFigure(30, 16, 40, "half cleared"),
    deal,
    verdictFigure(),
  ]);
}

/** Whether it made all the matches before it stuck. */
function playAtRandom(grid: Grid, slope: Slope, matches: number, random: Random): boolean {
  for (let made = 0; made < matches; made++) {
    const pairs = listPairs(grid);
    if (pairs.length === 0) return false;
    removePair(grid, slope, pairs[randomBelow(random, pairs.length)]);
  }
  return true;
}

function pairsFigure(
  width: number,
  height: number,
  kinds: number,
  stage: "full" | "half cleared",
): Figure {
  const level = linkLevel(dealtRows(width, height), { kinds });
  const matches = stage === "full" ? 0 : width * height / 4;
  const grids: Grid[] = [];
  for (let seed = 0; grids.length < BOARDS; seed++) {
    const grid = dealBlindly(level, seed);
    if (playAtRandom(grid, slopeOf(grid, "none"), matches, seededRandom(seed, 1))) grids.push(grid);
  }
  const inOrder = (pairs: Pair[]): string[] => pairs.map(String).sort();
  for (const grid of grids) {
    assert.deepEqual(inOrder(listPairs(grid)), inOrder(listPairsClassically(grid)));
  }
  const times = timeInTurns([() => grids.map(listPairs), () => grids.map(listPairsClassically)]);
  const what = `Listing all legal Link pairs, ${width}×${height} of ${kinds} kinds, ${stage}`;
  return speedFigure(what, times, BOARDS, 4);
}

/** The baseline plays with the game's own fast pair listing and gravity. */
function dealFigure(): Figure {
  const seeds = Array.from({ length: DEALS }, (_, seed) => seed);
  function reshuffleUntilCleared(seed: number): Grid {
    const random = seededRandom(seed, 1);
    let slope: Slope | undefined;
    for (let shuffle = seed * 10_000;; shuffle++) {
      const grid = dealBlindly(FALLING, shuffle);
      slope ??= slopeOf(grid, FALLING.gravity);
      if (playAtRandom(grid, slope, FALLING_TILES / 2, random)) return grid;
    }
  }
  const times = timeInTurns([
    () => seeds.map((seed) => assert.equal(typeof finish(dealLevel(FALLING, seed)), "object")),
    () => seeds.map(reshuffleUntilCleared),
  ], DEAL_ROUNDS);
  return speedFigure("A proven Link deal, 18×8 of 36 kinds, gravity down", times, DEALS, 10);
}

function speedFigure(what: string, [ours, theirs]: number[], runs: number, target: number): Figure {
  const each = (ms: number): string => `${(ms * 1000 / runs).toFixed(1)} µs`;
  return {
    what,
    measured: each(ours),
    baseline: each(theirs),
    result: `${(theirs / ours).toFixed(1)}× faster`,
    target: `${target}× faster`,
    met: theirs / ours >= target,
  };
}

function verdictFigure(): Figure {
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let seed = 0; seed < VERDICTS; seed++) {
    const board = rowsOf(dealBlindly(FALLING, seed));
    counts[finish(solver.solve({ ...FALLING, board }, 1)).verdict]++;
  }
  const decided = 100 * (VERDICTS - counts.unknown) / VERDICTS;
  return {
    what: "Link verdicts on fair 18×8 deals of 36 kinds, gravity down",
    measured: Object.entries(counts).map(([verdict, count]) => `${count} ${verdict}`).join(", "),
    baseline: "",
    result: `${decided.toFixed(1)}% decided`,
    target: "99% decided",
    met: decided >= 99,
  };
}
