import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Refusal } from "../../../game/core/message.ts";
import { seededRandom } from "../../../game/core/random.ts";
import { proofFault, readEnding, type Replay } from "../../../game/core/replay.ts";
import { finish } from "../../../game/core/search.ts";
import { readReplay } from "../../../game/level/read.ts";
import { dealBlindly } from "../../../game/link/deal/dealer.ts";
import { GRAVITIES, type Gravity } from "../../../game/link/board/gravity.ts";
import { cellOf, gridOf, rowsOf } from "../../../game/link/board/grid.ts";
import type { LinkAction, LinkLevel, LinkSetup } from "../../../game/link/level.ts";
import { findLine } from "../../../game/link/search/lines.ts";
import game from "../../../game/link/rules.ts";
import { slopeOf } from "../../../game/link/board/settle.ts";
import solver, { HINT_BUDGET } from "../../../game/link/solver.ts";
import cases from "../../fixtures/link/verdicts.json" with { type: "json" };
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";
import {
  afterMatch,
  canClear,
  legalPairs,
  pairedBoards,
} from "../../support/grids/link_reference.ts";

type LinkReplay = Replay<LinkLevel, LinkAction> & LinkSetup;

const gravities = fc.constantFrom(...GRAVITIES);

function verdictOf(level: LinkLevel): string {
  const finding = finish(solver.solve(level, 1));
  if (finding.verdict === "winnable") {
    assert.equal(proofFault(game, level, finding.proof), undefined);
  }
  return finding.verdict;
}

/** Every way to put `faces` on the `?` cells that the rules accept as a deal. */
function allDeals(level: LinkLevel, faces: string, rows = level.board): string[][] {
  const text = rows.join("/");
  if (text.includes("?")) {
    return [...faces].flatMap((face) => allDeals(level, faces, text.replace("?", face).split("/")));
  }
  try {
    game.start(level, { seed: 0, deal: rows } as LinkSetup);
    return [rows];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

Deno.test("the verdicts of the known boards", () => {
  for (const { board, gravity, verdict } of cases) {
    assert.equal(verdictOf(linkLevel(board, { gravity: gravity as Gravity })), verdict);
  }
});

Deno.test("verdicts and hints agree with trying every order", async () => {
  const verdicts = new Set<boolean>();
  const shapes = fc.constantFrom(["?????", "??#??", "???.?", "?????"], dealtRows(4, 5));
  await fc.assert(
    fc.property(
      shapes,
      gravities,
      fc.integer({ min: 4, max: 9 }),
      fc.nat(),
      (shape, gravity, kinds, seed) => {
        const board = rowsOf(dealBlindly(linkLevel(shape, { kinds }), seed));
        const clears = canClear(board, gravity);
        verdicts.add(clears);
        assert.equal(verdictOf(linkLevel(board, { gravity })), clears ? "winnable" : "unwinnable");
        const hint = finish(solver.hint(board, gravity))?.map((spot) =>
          cellOf(gridOf(board), spot)
        );
        assert.equal(hint !== undefined, clears);
        if (!hint) return;
        assert.ok(legalPairs(board).some((pair) => String(pair) === String(hint)));
        assert.ok(canClear(afterMatch(board, hint, gravity), gravity));
      },
    ),
    { seed: 5, numRuns: 400 },
  );
  assert.equal(verdicts.size, 2);
});

Deno.test("a board with ? is unwinnable exactly when every deal of it is", async () => {
  const verdicts = new Set<boolean>();
  const few = pairedBoards("##ABCD?", 5, 4).filter((rows) =>
    [3, 5].includes(rows.join().split("?").length)
  );
  await fc.assert(
    fc.property(few, gravities, fc.integer({ min: 1, max: 3 }), (board, gravity, kinds) => {
      const level = linkLevel(board, { gravity, kinds });
      const clears = allDeals(level, "ABC").some((deal) => canClear(deal, gravity));
      verdicts.add(clears);
      assert.equal(verdictOf(level), clears ? "winnable" : "unwinnable");
    }),
    { seed: 6, numRuns: 300 },
  );
  assert.equal(verdicts.size, 2);
});

Deno.test("a deal is found where only one of the kinds will do", () => {
  // Each sealed cell holds a T and a ?, so the one pair that is dealt must be Ts.
  const board = ["#######", "#T?#?T#", "#######"];
  assert.equal(verdictOf(linkLevel(board, { kinds: 20 })), "winnable");
  assert.equal(verdictOf(linkLevel(board, { kinds: 19 })), "unwinnable");
});

Deno.test("on large boards a hint's budget is enough for a whole winning line", () => {
  for (const [width, height, kinds] of [[14, 10, 20], [20, 12, 30], [30, 16, 40], [64, 64, 52]]) {
    for (const gravity of ["none", "down", "outward"] as const) {
      const level = linkLevel(dealtRows(width, height), { kinds, gravity });
      const grid = gridOf((finish(solver.deal(level, 1)).setup as LinkSetup).deal!);
      const line = finish(findLine(grid, slopeOf(grid, gravity), seededRandom(0), HINT_BUDGET));
      assert.equal(line.length, width * height / 2, `${width}×${height}, ${gravity}`);
    }
  }
});

Deno.test("a search that runs out of budget says unknown", () => {
  const grid = dealBlindly(linkLevel(dealtRows(12, 10)), 1);
  assert.equal(finish(findLine(grid, slopeOf(grid, "down"), seededRandom(1), 1000)), "unknown");
});

Deno.test("a proof wins within the tightest clocks", () => {
  assert.equal(verdictOf(linkLevel(dealtRows(12, 10), { timeLimit: 1, moveLimit: 1 })), "winnable");
  assert.equal(verdictOf(linkLevel(dealtRows(12, 10), { moveLimit: 1 })), "winnable");
});

Deno.test("the audit passes what the seed gives, and nothing else", () => {
  const level = linkLevel(dealtRows(6, 4), { kinds: 6, lives: 9 });
  const setup: LinkSetup = finish(solver.deal(level, 3)).setup;
  const first = finish(solver.shuffle(setup.deal!, "none", 3, 0))!;
  const second = finish(solver.shuffle(first, "none", 3, 1))!;
  const shuffles = (...boards: string[][]): LinkReplay["moves"] =>
    boards.map((board) => ({ t: 0, do: "shuffle", board }));
  const faultOf = (changes: Partial<LinkReplay>): string | undefined => {
    const replay = { format: 1, level, ...setup, moves: [], ...changes } satisfies LinkReplay;
    readEnding(game, replay, () => {});
    return finish(solver.audit(replay))?.key;
  };
  assert.equal(faultOf({ moves: shuffles(first, second) }), undefined);
  assert.equal(faultOf({ dealer: 3 }), "link.otherDealer");
  assert.equal(faultOf({ dealer: 0 }), "link.otherDealer");
  assert.equal(faultOf({ deal: first }), "link.forgedDeal");
  assert.equal(faultOf({ moves: shuffles(first, first) }), "link.forgedShuffle");
});

Deno.test("a stored replay of dealer 1 still plays back, and is still what its seed gives", async () => {
  const text = await Deno.readTextFile(
    new URL("../../fixtures/link/replay_1.json", import.meta.url),
  );
  const replay = await readReplay(text) as LinkReplay;
  const ending = readEnding(game, replay, ({ state }) => [state.outcome, state.lives, state.score]);
  assert.deepEqual(ending, ["won", 2, 508]);
  // If this fails, the dealer has changed: raise `DEALER_VERSION`, and add a sample of the new one.
  assert.equal(finish(solver.audit(replay)), undefined);
});

Deno.test("where the solver cannot tell, a hint is still a legal pair", () => {
  const board = rowsOf(dealBlindly(linkLevel(dealtRows(18, 8), { kinds: 36 }), 125));
  const grid = gridOf(board);
  assert.equal(
    finish(findLine(grid, slopeOf(grid, "down"), seededRandom(0), HINT_BUDGET)),
    "unknown",
  );
  const hint = finish(solver.hint(board, "down"))?.map((spot) => cellOf(grid, spot));
  assert.ok(legalPairs(board).some((pair) => String(pair) === String(hint)));
});
