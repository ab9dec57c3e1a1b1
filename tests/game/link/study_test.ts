import assert from "node:assert/strict";
import { finish } from "../../../game/core/search.ts";
import type { Study } from "../../../game/core/solver.ts";
import type { LinkLevel } from "../../../game/link/level.ts";
import { dailyLevel } from "../../../game/link/daily.ts";
import { quickLevel } from "../../../game/link/quick_levels.ts";
import { problems } from "../../../game/link/problems/problems.ts";
import solver from "../../../game/link/solver.ts";
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";

function studyOf(board: string[], fields: Partial<LinkLevel> = {}): Study<LinkLevel> {
  return finish(solver.study(linkLevel(board, fields)));
}

Deno.test("the study counts how often random play sticks, and how many moves are open", () => {
  const figures = (board: string[]): unknown[] =>
    studyOf(board).facts.map(({ params }) => params?.percent ?? params?.count);
  assert.deepEqual(figures(["ABC", "ABC"]), [0, 2]);
  assert.deepEqual(figures(["ABC", "BAC"]), [100, 1]);
  assert.deepEqual(figures(["AB", "BA"]), []);
});

Deno.test("more kinds and a tighter clock are harder, and the same level measures the same", () => {
  const board = dealtRows(8, 6);
  const [few, many, hurried] = [{ kinds: 4 }, { kinds: 12 }, { kinds: 12, timeLimit: 60 }]
    .map((fields) => studyOf(board, fields).difficulty!);
  assert.ok(0 < few && few < many && many < hurried && hurried < 1);
  assert.equal(studyOf(board, { kinds: 12 }).difficulty, many);
});

Deno.test("the suggested time limit raises no problem, and is not suggested again", () => {
  const board = dealtRows(32, 4);
  const { changes } = studyOf(board).suggestions[0];
  assert.ok(changes.timeLimit! > 0);
  assert.deepEqual(problems(linkLevel(board, changes)), []);
  assert.deepEqual(studyOf(board, changes).suggestions, []);
});

Deno.test("a year of daily boards are sound, varied, and dealt without a warning", () => {
  const gravities = new Set<string>();
  for (let day = 20_800; day < 21_166; day++) {
    const level = dailyLevel(day);
    gravities.add(level.gravity);
    assert.deepEqual(problems(level), []);
    assert.equal(finish(solver.deal(level, day)).warning, undefined);
  }
  assert.equal(gravities.size, 13);
});

Deno.test("quick play's steady pace is that of the classic board", () => {
  const choices = { width: 10, height: 8, kinds: 20, gravity: "none" } as const;
  assert.equal(quickLevel({ ...choices, pace: "steady" }).timeLimit, 240);
  assert.equal(quickLevel({ ...choices, pace: "none" }).timeLimit, 0);
});
