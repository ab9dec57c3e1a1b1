import assert from "node:assert/strict";
import { shifted } from "../../../game/blocks/field/field.ts";
import generator from "../../../game/blocks/generator.ts";
import rules from "../../../game/blocks/rules.ts";
import type { BlocksAction, BlocksLevel } from "../../../game/blocks/types.ts";
import type { Wishes } from "../../../game/core/generator.ts";
import type { Move } from "../../../game/core/moves.ts";
import { playMove, startRun } from "../../../game/core/run.ts";
import { finish } from "../../../game/core/search.ts";
import { assertFitToShip, assertRising, fingerprintOf } from "../../support/generated_levels.ts";

const make = (wishes: Wishes): BlocksLevel => finish(generator.generate(wishes));

const BY_DIFFICULTY = [1, 2, 3, 4, 5].map((difficulty) =>
  Array.from({ length: 6 }, (_, seed) => make({ seed, difficulty }))
);

/** Whether the proof leaves a piece where it could not be lifted straight out. */
function goesUnderARoof(level: BlocksLevel): boolean {
  const run = startRun(rules, level, { seed: 1 });
  for (const move of level.solution!.moves) playMove(run, move as Move<BlocksAction>);
  return run.state.events.some((event) =>
    event.type === "lock" &&
    event.field.rows.some((_, up) => !shifted(event.field, event.piece, 0, up + 1))
  );
}

Deno.test("a generated puzzle is proven, and its few pieces just fill its hollow", async () => {
  for (const level of BY_DIFFICULTY.flat()) {
    await assertFitToShip(level);
    assert.match(level.pieces!, /^\w{3,7}$/);
    assert.equal(level.board.join("").match(/\./g)!.length, 4 * level.pieces!.length);
  }
});

Deno.test("puzzles get harder with the number, and only hard ones need tucks or spins", async () => {
  await assertRising(BY_DIFFICULTY);
  assert.ok(!BY_DIFFICULTY.slice(0, 2).flat().some(goesUnderARoof));
  assert.ok(BY_DIFFICULTY[4].filter(goesUnderARoof).length >= 3);
});

Deno.test("the first ten stages of a run are ten different walls", () => {
  const walls = Array.from({ length: 10 }, (_, index) => {
    const { board } = make({ seed: 9, difficulty: 1 + index / 8, stage: index + 1 });
    return board.join().replace(/\w/g, "#");
  });
  assert.equal(new Set(walls).size, 10);
});

Deno.test("the same wishes give the same puzzles, until the version is raised", () => {
  assert.deepEqual([generator.version, fingerprintOf(BY_DIFFICULTY.flat())], [1, "idzr5qc29"]);
});
