import assert from "node:assert/strict";
import * as fc from "fast-check";
import { proofFault } from "../../../game/core/replay.ts";
import { finish } from "../../../game/core/search.ts";
import { dealBlindly, shuffleRows } from "../../../game/link/deal/dealer.ts";
import { GRAVITIES } from "../../../game/link/board/gravity.ts";
import { gridOf, rowsOf } from "../../../game/link/board/grid.ts";
import { listPairs } from "../../../game/link/board/pairs.ts";
import type { LinkLevel, LinkSetup } from "../../../game/link/level.ts";
import game from "../../../game/link/rules.ts";
import solver, { standIn } from "../../../game/link/solver.ts";
import { isShuffleOf } from "../../../game/link/deal/supply.ts";
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";
import { canClear, pairedBoards } from "../../support/grids/link_reference.ts";

/** The deal of a seed, once its proof has been run. */
function provenDeal(level: LinkLevel, seed: number): string[] {
  const finding = finish(solver.solve(level, seed));
  assert.ok(finding.verdict === "winnable", `${level.gravity}, seed ${seed}: ${finding.verdict}`);
  assert.equal(proofFault(game, level, finding.proof), undefined);
  return (finding.proof as LinkSetup).deal!;
}

function twinsOf(rows: string[]): number {
  return rows.flatMap((text, y) =>
    [...text].flatMap((mark, x) => [text[x + 1], rows[y + 1]?.[x]].filter((next) => next === mark))
  ).length;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

Deno.test("under every gravity, deals and shuffles clear and have a fair number of twins", () => {
  for (const [width, height, kinds] of [[12, 10, 20], [18, 8, 36], [13, 8, 52], [6, 4, 3]]) {
    const plain = linkLevel(dealtRows(width, height), { kinds });
    const blind = Array.from({ length: 300 }, (_, seed) => rowsOf(dealBlindly(plain, seed)));
    const fair = mean(blind.map(twinsOf));
    for (const gravity of GRAVITIES) {
      const deals = Array.from(
        { length: 10 },
        (_, seed) => provenDeal({ ...plain, gravity }, seed),
      );
      const shuffles = deals.map((deal, seed) => finish(shuffleRows(deal, gravity, seed, 0))!);
      for (const twins of [deals, shuffles].map((boards) => mean(boards.map(twinsOf)))) {
        assert.ok(
          twins >= fair / 2 && twins <= fair * 1.25,
          `${gravity}: ${twins} against ${fair}`,
        );
      }
    }
  }
});

Deno.test("a deal opens about as many pairs as a fair shuffle, and dealer 1's more", () => {
  const level = linkLevel(dealtRows(18, 8), { kinds: 36, gravity: "down" });
  const open = (rowsFor) =>
    mean(Array.from({ length: 200 }, (_, seed) => listPairs(gridOf(rowsFor(seed))).length));
  const fair = open((seed) => rowsOf(dealBlindly(level, seed)));
  const [now, before] = [undefined, 1].map((dealer) =>
    open((seed) => finish(solver.deal(level, seed, dealer)).setup.deal) / fair
  );
  assert.ok(now > 0.9 && now < 1.1 && before > 1.4, `${now} and ${before} times as many`);
});

Deno.test("boards with walls, gaps and fixed faces are dealt under every gravity", () => {
  const board = ["??A??#??", "?#????z?", "??.??#??", "B??##???", "???A????"];
  for (const gravity of GRAVITIES) {
    for (let seed = 0; seed < 10; seed++) provenDeal(linkLevel(board, { gravity, kinds: 7 }), seed);
  }
});

Deno.test("the widest and tallest boards that fit masks are dealt, with walls that break", () => {
  for (const [width, height] of [[30, 4], [4, 30], [31, 4]]) {
    const board = dealtRows(width, height).map((row, y) => y % 2 ? `?%%${row.slice(3)}` : row);
    for (const gravity of GRAVITIES) provenDeal(linkLevel(board, { format: 2, gravity }), 1);
  }
});

Deno.test("the largest board is dealt, open or full of pillars", () => {
  const pillars = dealtRows(64, 64).map((row, y) => y % 3 === 1 ? "?#??".repeat(16) : row);
  provenDeal(linkLevel(dealtRows(64, 64), { kinds: 52, gravity: "inward" }), 1);
  provenDeal(linkLevel(pillars, { kinds: 52, gravity: "down" }), 1);
});

Deno.test("a seed always gives the same deal, and the solver proves that very one", () => {
  const level = linkLevel(dealtRows(10, 8));
  const { setup, warning } = finish(solver.deal(level, 7));
  assert.deepEqual(setup, { seed: 7, dealer: 2, deal: provenDeal(level, 7) });
  assert.equal(warning, undefined);
  assert.notDeepEqual(provenDeal(level, 7), provenDeal(level, 8));
});

Deno.test("a shuffle keeps its tiles and cells, and the reference can clear it", async () => {
  const gravities = fc.constantFrom(...GRAVITIES);
  await fc.assert(
    fc.property(pairedBoards(".#ABCD", 5, 4), gravities, (rows, gravity) => {
      const shuffle = finish(shuffleRows(rows, gravity, 1, 0));
      // With one face throughout, only the walls can be in the way.
      const possible = canClear(rows.map((row) => row.replace(/[A-Z]/g, "A")), gravity);
      assert.equal(shuffle !== undefined, possible);
      if (shuffle) assert.ok(isShuffleOf(gridOf(rows), shuffle) && canClear(shuffle, gravity));
    }),
    { seed: 4, numRuns: 200 },
  );
});

Deno.test("a level that cannot be cleared is still dealt, with a warning", () => {
  for (const board of [["###?", "#?#.", "###."], ["AB", "BA"]]) {
    const level = linkLevel(board);
    const { setup, warning } = finish(solver.deal(level, 1));
    assert.equal(warning?.key, "link.cannotClear");
    assert.equal(game.start(level, setup).outcome, "playing");
  }
});

Deno.test("where the dealer finds nothing, the deal in a solution serves, if that holds", () => {
  const plain = linkLevel(dealtRows(4, 4));
  const finding = finish(solver.solve(plain, 1));
  assert.ok(finding.verdict === "winnable");
  assert.deepEqual(standIn({ ...plain, solution: finding.proof }, 9, "unknown"), {
    setup: { seed: 9, dealer: 2, deal: provenDeal(plain, 1) },
  });
  const broken = { ...plain, solution: { ...finding.proof, moves: [] } };
  assert.equal(standIn(broken, 9, "unknown").warning?.key, "link.mayNotClear");
});
