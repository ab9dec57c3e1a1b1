import assert from "node:assert/strict";
import type { Wishes } from "../../../game/core/generator.ts";
import { finish } from "../../../game/core/search.ts";
import { GRAVITIES } from "../../../game/link/board/gravity.ts";
import generator from "../../../game/link/generator.ts";
import { LINK_PLACES } from "../../../game/link/places.ts";
import solver from "../../../game/link/solver.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { assertFitToShip, assertRising, fingerprintOf } from "../../support/generated_levels.ts";

const make = (wishes: Wishes): LinkLevel => finish(generator.generate(wishes));
const figureOf = ({ title }: LinkLevel): string => title.split(" ")[1];

/** Every gravity at every difficulty, for both kinds of screen. */
const SPREAD = [false, true].flatMap((upright) =>
  [1, 2, 3, 4, 5].flatMap((difficulty) =>
    GRAVITIES.map((_, index) => ({ seed: difficulty, difficulty, upright, stage: index + 1 }))
  )
);

function isSymmetric({ board, covers = [] }: LinkLevel): boolean {
  const cells = board.map((row, y) => [...row].map((mark, x) => mark + (covers[y]?.[x] ?? "")));
  return [[true, false], [false, true], [true, true]].some(([acrossX, acrossY]) =>
    cells.every((row, y) =>
      row.every((cell, x) => cell === cells.at(acrossY ? ~y : y)!.at(acrossX ? ~x : x))
    )
  );
}

Deno.test("a generated board is proven, symmetric, fits its screen and always deals", async () => {
  const levels = SPREAD.map(make);
  for (const [index, level] of levels.entries()) {
    await assertFitToShip(level);
    const [width, height] = [level.board[0].length, level.board.length];
    const drawn = level.board.join("\n");
    assert.ok(SPREAD[index].upright ? width <= Math.min(height, 10) : height <= 11, drawn);
    assert.ok(isSymmetric(level), drawn);
    for (const seed of [2, 3]) {
      assert.equal(finish(solver.solve(level, seed)).verdict, "winnable");
    }
  }
  assert.ok(new Set(levels.map(figureOf)).size > 30);
  for (const mark of "#%*") {
    assert.ok(levels.some(({ board, covers }) => `${board}${covers}`.includes(mark)), mark);
  }
});

Deno.test("a run walks through the gravities and the places, and neighbours differ", () => {
  const run = Array.from(
    { length: 24 },
    (_, index) => make({ seed: 9, difficulty: 1 + index / 6, stage: index + 1 }),
  );
  assert.deepEqual(run.slice(0, GRAVITIES.length).map(({ gravity }) => gravity), GRAVITIES);
  assert.deepEqual([...new Set(run.map(({ theme }) => theme))], LINK_PLACES);
  run.slice(1).forEach((level, index) => assert.notEqual(figureOf(level), figureOf(run[index])));
});

Deno.test("the measured difficulty of generated boards rises with the number", async () => {
  await assertRising(
    [1, 2, 3, 4, 5].map((difficulty) =>
      Array.from({ length: 12 }, (_, seed) => make({ seed, difficulty }))
    ),
  );
});

Deno.test("the same wishes give the same boards, until the version is raised", () => {
  const wishes = [...SPREAD.filter((_, index) => index % 9 === 0), { seed: 7, difficulty: 2.5 }];
  assert.deepEqual([generator.version, fingerprintOf(wishes.map(make))], [1, "a1nvwl5bm"]);
});
