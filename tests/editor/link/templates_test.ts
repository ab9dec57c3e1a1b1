import assert from "node:assert/strict";
import * as fc from "fast-check";
import { levelOfShape, TEMPLATES } from "../../../editor/link/templates.ts";
import { assess } from "../../../game/core/assess.ts";
import { finish } from "../../../game/core/search.ts";
import { levelFrom } from "../../../game/level/read.ts";
import format from "../../../game/link/level.ts";
import { countTiles } from "../../../game/link/board/marks.ts";
import rules from "../../../game/link/rules.ts";
import solver from "../../../game/link/solver.ts";
import { anyRows, check } from "../../support/grids/grid_arbitraries.ts";

Deno.test("the blank template has the format's defaults and no tiles", async () => {
  const blank = TEMPLATES[0].level;
  assert.deepEqual((await levelFrom({ game: "link", board: blank.board })).level, blank);
  assert.equal(countTiles(blank.board), 0);
});

Deno.test("every other template is well formed, without a problem, and winnable", async () => {
  for (const { name, level } of TEMPLATES.slice(1)) {
    assert.deepEqual(await levelFrom(level), { level, warnings: [] }, name);
    assert.deepEqual(format.problems(level), [], name);
    const { verdict, problems } = finish(assess(rules, solver, level));
    assert.deepEqual({ verdict, problems }, { verdict: "winnable", problems: [] }, name);
  }
});

Deno.test("a shape becomes an even number of tiles, losing at most one", async () => {
  await check(fc.property(anyRows, (rows) => {
    const ink = rows.map((row) => [...row].map((mark) => mark !== "."));
    const inked = ink.flat().filter(Boolean).length;
    const { board } = levelOfShape(ink);
    assert.equal(countTiles(board), inked - inked % 2);
    assert.ok(board.every((row, y) => [...row].every((mark, x) => mark === "." || ink[y][x])));
  }));
});

Deno.test("a symmetric shape stays symmetric", () => {
  assert.deepEqual(levelOfShape([[true, true, true]]).board, ["?.?"]);
});
