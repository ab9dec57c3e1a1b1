/** Link on its largest board, and how fair a deal is. */
import assert from "node:assert/strict";
import { randomBelow, seededRandom } from "../../game/core/random.ts";
import { finish } from "../../game/core/search.ts";
import { gridOf, rowsOf } from "../../game/link/board/grid.ts";
import { FACES } from "../../game/link/board/marks.ts";
import { listPairs } from "../../game/link/board/pairs.ts";
import { dealBlindly } from "../../game/link/deal/dealer.ts";
import format from "../../game/link/level.ts";
import solver from "../../game/link/solver.ts";
import { dealtRows, linkLevel } from "../support/grids/link_levels.ts";
import { type Figure, timeInTurns } from "./figure.ts";
import { listPairsClassically } from "./link_classic_pairs.ts";
import { importFromRelease } from "./release.ts";

export default async function (): Promise<Figure[]> {
  return [listing(), ...await slowDeals(), fairness("none"), fairness("down")];
}

function listing(): Figure {
  const [large, small] = [[64, 64], [30, 16]].map(([width, height]) =>
    Array.from(
      { length: 100 },
      (_, seed) => dealBlindly(linkLevel(dealtRows(width, height), { kinds: 40 }), seed),
    )
  );
  assert.deepEqual(
    listPairs(large[0]).map(String).sort(),
    listPairsClassically(large[0]).map(String).sort(),
  );
  const [ours, baseline] = timeInTurns([() => large.map(listPairs), () => small.map(listPairs)]);
  return {
    what: "Listing all legal Link pairs, 64×64 of 40 kinds, full",
    measured: `${(ours * 10).toFixed(1)} µs`,
    baseline: `${(baseline * 10).toFixed(1)} µs for 30×16`,
    result: `${(ours / baseline).toFixed(1)}× the time`,
    target: "at most 30×",
    met: ours <= 30 * baseline,
  };
}

/** A 64×64 level without errors, with these shares of walls and of fixed faces. */
export function crowded(walls: number, fixed: number, gravity: string) {
  const random = seededRandom(1);
  const mark = (): string =>
    random() < walls ? "#" : random() < fixed ? FACES[randomBelow(random, 40)] : "?";
  let level = linkLevel(dealtRows(64, 64).map((row) => [...row].map(mark).join("")), {
    kinds: 40,
    gravity,
  });
  // The tiles that the walls shut in are walled over too.
  for (let cells; (cells = format.problems(level).find((it) => it.cells?.length)?.cells);) {
    const rows = level.board.map((row) => [...row]);
    for (const [column, row] of cells) rows[row][column] = "#";
    level = { ...level, board: rows.map((row) => row.join("")) };
  }
  return level;
}

const CROWDS = [
  [0.1, 0, "none"],
  [0.2, 0, "none"],
  [0.3, 0, "none"],
  [0.2, 0, "down"],
  [0, 0.5, "none"],
  [0, 0.9, "down"],
  [0.1, 0.3, "none"],
  [0.2, 0.5, "down"],
] as const;

async function slowDeals(): Promise<Figure[]> {
  const { default: released } = await importFromRelease<{ default: typeof solver }>(
    "game/link/solver.ts",
  );
  const timed = (dealer: typeof solver, level) => {
    const start = performance.now();
    const { warning } = finish(dealer.deal(level, 1));
    return { ms: performance.now() - start, proven: +!warning };
  };
  const slowest = CROWDS.map((crowd) => crowded(...crowd))
    .map((level) => [timed(solver, level), timed(released, level)])
    .filter(([, before]) => before.ms > 1000);
  const total = (side: number, key: string): number =>
    slowest.reduce((sum, it) => sum + it[side][key], 0);
  const ratio = total(1, "ms") / total(0, "ms");
  return [{
    what:
      `The ${slowest.length} deals of ${CROWDS.length} crowded 64×64 boards that took release 1 over a second`,
    measured: `${(total(0, "ms") / 1000).toFixed(2)} s in all, ${total(0, "proven")} proven`,
    baseline: `${(total(1, "ms") / 1000).toFixed(1)} s, ${total(1, "proven")} proven`,
    result: `${ratio.toFixed(1)}× faster`,
    target: "10× faster",
    met: ratio >= 10 && total(0, "proven") >= total(1, "proven"),
  }];
}

function fairness(gravity: string): Figure {
  const level = linkLevel(dealtRows(18, 8), { kinds: 36, gravity });
  const mean = (rowsFor: (seed: number) => string[]): number =>
    Array.from({ length: 1000 }, (_, seed) => listPairs(gridOf(rowsFor(seed))).length).reduce((
      a,
      b,
    ) => a + b) / 1000;
  const ours = mean((seed) => finish(solver.deal(level, seed)).setup.deal);
  const fair = mean((seed) => rowsOf(dealBlindly(level, seed)));
  return {
    what: `Pairs open at the start of an 18×8 deal of 36 kinds, gravity ${gravity}`,
    measured: ours.toFixed(1),
    baseline: `${fair.toFixed(1)} in a fair shuffle`,
    result: `${(ours / fair).toFixed(2)}× as many`,
    target: "within 1.25×",
    met: ours <= 1.25 * fair && ours >= fair / 1.25,
  };
}
