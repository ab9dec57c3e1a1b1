import assert from "node:assert/strict";
import * as fc from "fast-check";
import { hasErrors, type Problem } from "../../../game/core/level.ts";
import { finish } from "../../../game/core/search.ts";
import { GRAVITIES } from "../../../game/link/board/gravity.ts";
import type { LinkLevel } from "../../../game/link/level.ts";
import { problems } from "../../../game/link/problems/problems.ts";
import game from "../../../game/link/rules.ts";
import solver from "../../../game/link/solver.ts";
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";
import { boards } from "../../support/grids/link_reference.ts";

function onlyProblem(level: LinkLevel, severity: string, key: string): Problem<LinkLevel> {
  const found = problems(level);
  assert.deepEqual(found.map((one) => [one.severity, one.message.key]), [[
    severity,
    `link.${key}`,
  ]]);
  return found[0];
}

Deno.test("a board without tiles is an error", () => {
  for (const board of [[], [""], [".#"]]) onlyProblem(linkLevel(board), "error", "noTiles");
});

Deno.test("an odd count is mended in the middle, or by the tile that has no partner", () => {
  const square = onlyProblem(linkLevel(dealtRows(3, 3)), "error", "oddCount");
  assert.deepEqual([square.cells, square.fix?.changes.board], [[[1, 1]], ["???", "?.?", "???"]]);
  assert.deepEqual(onlyProblem(linkLevel(["BAA"]), "error", "oddCount").cells, [[0, 0]]);
});

Deno.test("a face without a partner is an error only when no ? can supply one", () => {
  assert.deepEqual(problems(linkLevel(["AB??"])), []);
  const found = problems(linkLevel(["AAAB"]));
  assert.deepEqual(found.map(({ severity, cells }) => [severity, cells?.length]), [
    ["error", 3],
    ["error", 1],
  ]);
  assert.deepEqual(found[1].fix?.changes.board, ["AAA?"]);
});

Deno.test("walled-in tiles are one problem, mended through the thinnest wall", () => {
  const board = ["#######", "#######", "##?#?#.", "#######", "##.####"];
  const { cells, fix } = onlyProblem(linkLevel(board), "warning", "walledIn");
  assert.deepEqual(cells, [[2, 2], [4, 2]]);
  assert.deepEqual(fix?.changes.board?.slice(2, 4), ["##?#?..", "##.####"]);
  assert.deepEqual(problems(linkLevel(["####", "#??#", "####"])), []);
});

Deno.test("a tile round too many corners is marked, and makes the level unwinnable", () => {
  const level = linkLevel(["#####...", "#?..#???", "###.#...", "#...#...", "#.###..."]);
  assert.deepEqual(onlyProblem(level, "warning", "outOfReach").cells, [[1, 1]]);
  assert.equal(finish(solver.solve(level, 1)).verdict, "unwinnable");
});

Deno.test("a shape that gravity will collapse is marked, and can be settled", () => {
  const level = linkLevel(["???", ".#?"], { gravity: "down" });
  const { cells, fix } = onlyProblem(level, "warning", "collapses");
  assert.deepEqual([cells, fix?.changes.board], [[[0, 0]], [".??", "?#?"]]);
});

Deno.test("clocks too short for a person are warnings, unless the bonus makes up for it", () => {
  const board = dealtRows(10, 8);
  const { fix } = onlyProblem(linkLevel(board, { timeLimit: 30 }), "warning", "clockTooShort");
  assert.deepEqual(fix?.changes, { timeLimit: 120 });
  assert.deepEqual(problems(linkLevel(board, { timeLimit: 30, timeBonus: 3 })), []);
  onlyProblem(linkLevel(board, { moveLimit: 1 }), "warning", "moveLimitTooShort");
});

Deno.test("taking the first fix again and again leaves a level that can be played", async () => {
  await fc.assert(
    fc.property(boards(".##??ABC", 6, 6), fc.constantFrom(...GRAVITIES), (board, gravity) => {
      let level = linkLevel(board, { gravity, timeLimit: 1 });
      for (let fixes = 0; problems(level)[0]?.fix; fixes++) {
        assert.ok(fixes < 30);
        level = { ...level, ...problems(level)[0].fix?.changes };
      }
      const left = problems(level);
      if (hasErrors(left)) return assert.equal(left[0].message.key, "link.noTiles");
      assert.deepEqual(left, []);
      game.start(level, finish(solver.deal(level, 1)).setup);
    }),
    { seed: 7, numRuns: 200 },
  );
});
