import assert from "node:assert/strict";
import * as fc from "fast-check";
import { startingField } from "../../../game/blocks/field/field.ts";
import { packField } from "../../../game/blocks/search/packed.ts";
import { cellsOf, KINDS } from "../../../game/blocks/field/pieces.ts";
import rules from "../../../game/blocks/rules.ts";
import { findPlan } from "../../../game/blocks/search/beam.ts";
import { pieceAt, placementsOf } from "../../../game/blocks/search/placements.ts";
import { puzzleOf } from "../../../game/blocks/search/positions.ts";
import solver from "../../../game/blocks/solver.ts";
import type { BlocksLevel } from "../../../game/blocks/types.ts";
import { proofFault } from "../../../game/core/replay.ts";
import type { Proof } from "../../../game/core/moves.ts";
import { finish } from "../../../game/core/search.ts";
import { anyBoard, anySupply, blocksLevel } from "../../support/grids/blocks.ts";
import { canWin, restingPlaces, trimmed } from "./reference.ts";

function verdictOf(fields: Partial<BlocksLevel>): string {
  return finish(solver.solve(blocksLevel(fields), 1)).verdict;
}

function proofOf(fields: Partial<BlocksLevel>, seed = 1): Proof {
  const finding = finish(solver.solve(blocksLevel(fields), seed));
  assert.ok(finding.verdict === "winnable", JSON.stringify(fields));
  assert.equal(proofFault(rules, blocksLevel(fields), finding.proof), undefined);
  assert.equal(finding.proof.seed, seed);
  return finding.proof;
}

Deno.test("the placements are just those that moves can reach, up to the brim and at any width", async () => {
  const fields = fc.constantFrom(4, 5, 7, 10, 30).chain((width) =>
    fc.record({ size: fc.tuple(fc.constant(width), fc.constant(8)), board: anyBoard(width, 8) })
  );
  await fc.assert(
    fc.property(fields, fc.constantFrom(...KINDS), fc.boolean(), (field, kind, flip) => {
      const level = blocksLevel(field);
      const found = placementsOf(kind, packField(startingField(level, 1)), level.size, flip)
        .map((placement) => cellsOf(pieceAt(placement)).sort().join(" "));
      const expected = restingPlaces(trimmed(level.board.toReversed()), level.size, kind, flip)
        .keys();
      assert.deepEqual(found.sort(), [...expected].sort());
    }),
    { seed: 1, numRuns: 600 },
  );
});

Deno.test("with a fixed supply the verdict is that of trying everything, at any speed", async () => {
  const levels = fc.integer({ min: 4, max: 6 }).chain((width) =>
    fc.record({
      size: fc.tuple(fc.constant(width), fc.constant(8)),
      board: anyBoard(width, width === 4 ? 7 : 2).map((rows) => [...rows, "##".padEnd(width, ".")]),
      pieces: anySupply(2, width === 4 ? 3 : 2),
      goal: fc.constantFrom("lines", "clear"),
      lines: fc.integer({ min: 1, max: 4 }),
      startLevel: fc.constantFrom(1, 12, 20),
      timeLimit: fc.constantFrom(0, 1),
      format: fc.constant(2),
      hold: fc.boolean(),
      flip: fc.boolean(),
    })
  );
  const tally = { winnable: 0, unwinnable: 0 };
  await fc.assert(
    fc.property(levels, (fields) => {
      const expected = canWin(blocksLevel(fields)) ? "winnable" : "unwinnable";
      tally[expected]++;
      assert.equal(verdictOf(fields), expected);
      if (expected === "winnable") proofOf(fields);
    }),
    { seed: 1, numRuns: 120 },
  );
  assert.ok(tally.winnable > 20 && tally.unwinnable > 20, JSON.stringify(tally));
});

Deno.test("where only T-spins or fours count, the verdict is still that of trying everything", async () => {
  const rowsOf = (...rows: string[]): fc.Arbitrary<string[]> =>
    fc.array(fc.constantFrom(...rows), { minLength: 2, maxLength: 5, size: "max" });
  const common = { format: fc.constant(2), size: fc.constant([4, 8]), flip: fc.boolean() };
  const levels = fc.oneof(
    fc.record({
      ...common,
      counts: fc.constant("spins"),
      board: rowsOf("#.##", "##.#", "#...", "...#", "#..#", "##..", ".###"),
      pieces: fc.constantFrom("T", "TT", "TO", "LT"),
      lines: fc.integer({ min: 1, max: 3 }),
      startLevel: fc.constantFrom(1, 20),
    }),
    fc.record({
      ...common,
      counts: fc.constant("fours"),
      board: rowsOf(".###", ".###", ".###", ".#.."),
      pieces: anySupply(1, 1).map((first) => `${first}I`),
      lines: fc.integer({ min: 1, max: 4 }),
    }),
  );
  const tally: Record<string, number> = {};
  await fc.assert(
    fc.property(levels, (fields) => {
      const expected = canWin(blocksLevel(fields)) ? "winnable" : "unwinnable";
      tally[fields.counts + expected] = (tally[fields.counts + expected] ?? 0) + 1;
      assert.equal(verdictOf(fields), expected);
      if (expected === "winnable") proofOf(fields);
    }),
    { seed: 2, numRuns: 120 },
  );
  assert.equal(Object.values(tally).filter((count) => count > 5).length, 4, JSON.stringify(tally));
});

Deno.test("it finds a win that takes hold, a tuck and the last kick, even at top speed", () => {
  const board = ["###.......", "###.######", "###..#####", "###.######"];
  for (const startLevel of [1, 20]) proofOf({ board, pieces: "TO", lines: 3, startLevel });
});

Deno.test("a failed search is no verdict if the seed matters or the budget ran out", () => {
  const level = { pieces: "O", lines: 2, size: [4, 8] as [number, number] };
  assert.equal(verdictOf({ ...level, board: ["#.##", "##.#"] }), "unwinnable");
  assert.equal(verdictOf({ ...level, garbageRows: 2 }), "unknown");
  assert.equal(verdictOf({ ...level, garbageRows: 2, lines: 3 }), "unwinnable");
  const puzzle = puzzleOf(blocksLevel({ pieces: "SZSZSZSZSZSZ", lines: 4 }), 1);
  assert.equal(finish(findPlan(puzzle, 1000)), "gave up");
});

Deno.test("the bot wins with bags on narrow, wide, fast and buried fields", () => {
  proofOf({ format: 2, counts: "fours", lines: 8, hold: false });
  proofOf({ format: 2, counts: "spins", lines: 2, flip: true });
  for (const seed of [1, 2]) {
    proofOf({ size: [4, 8] }, seed);
    proofOf({ size: [30, 40], lines: 8 }, seed);
    proofOf({ startLevel: 20, timeLimit: 20 }, seed);
    proofOf({ goal: "clear", garbageRows: 16 }, seed);
  }
});

Deno.test("a proof takes its time where the clock allows", () => {
  const { moves } = proofOf({ lines: 4 });
  assert.equal(new Set(moves.map(({ t }) => t)).size, moves.length);
});

Deno.test("difficulty is repeatable, and rises with length, speed, haste and spins", () => {
  const difficulty = (fields: Partial<BlocksLevel>): number =>
    finish(solver.study(blocksLevel(fields), proofOf(fields))).difficulty!;
  const easy = difficulty({ lines: 4 });
  assert.equal(difficulty({ lines: 4 }), easy);
  for (const harder of [{ lines: 12 }, { startLevel: 10 }, { timeLimit: 15 }]) {
    assert.ok(difficulty({ lines: 4, ...harder }) > easy, JSON.stringify(harder));
  }
  const slot = { pieces: "T", lines: 2, board: ["###...####", "####.#####"] };
  assert.ok(difficulty({ ...slot, board: ["####......", ...slot.board] }) > difficulty(slot));
});
