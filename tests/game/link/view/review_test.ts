import assert from "node:assert/strict";
import { playMove, startRun } from "../../../../game/core/run.ts";
import { finish } from "../../../../game/core/search.ts";
import { levelFrom } from "../../../../game/level/read.ts";
import { countTiles, FACES } from "../../../../game/link/board/marks.ts";
import format from "../../../../game/link/level.ts";
import game from "../../../../game/link/rules.ts";
import solver from "../../../../game/link/solver.ts";
import { figures } from "../../../../game/link/view/review/figures.ts";
import { missedPairs, practiceLevel } from "../../../../game/link/view/review/missed.ts";
import result from "../../../../game/link/view/review/result.ts";

const PAIRS = [["cat", "猫"], ["dog", "狗"], ["fish", "鱼"], ["bird", "鸟"]];

async function start(fields = {}) {
  const board = ["Aa", "Bb", "Cc", "Dd"];
  const { level } = await levelFrom({ format: 2, game: "link", pairs: PAIRS, board, ...fields });
  return startRun(game, level, { seed: 1 });
}

const miss = (run, first, second, t = 0) =>
  playMove(run, { t, do: "miss", a: [0, first], b: [1, second] });
const match = (run, row, t) => playMove(run, { t, do: "match", a: [0, row], b: [1, row] });

Deno.test("a miss counts against both its pairs, and the most missed come first", async () => {
  const run = await start();
  assert.equal(result.review(run.state), undefined);
  miss(run, 0, 2);
  miss(run, 2, 3);
  miss(run, 3, 2);
  assert.deepEqual(missedPairs(run.state), [
    { pair: PAIRS[2], count: 3 },
    { pair: PAIRS[3], count: 2 },
    { pair: PAIRS[0], count: 1 },
  ]);
  assert.deepEqual(result.review(run.state).practice.pairs, [PAIRS[2], PAIRS[3], PAIRS[0]]);
});

Deno.test("any number of missed pairs makes a game that can be won, in the level's place", async () => {
  const fields = { title: "Pets", theme: "classroom", timeLimit: 20, gravity: "down" };
  const { level } = (await start(fields)).state;
  const all = [...FACES.slice(0, 26)].map((letter, index) => ({ pair: [letter, `${index}`] }));
  for (const count of [1, 2, 26]) {
    const practice = practiceLevel(level, all.slice(0, count));
    assert.deepEqual(format.problems(practice).filter((it) => it.severity === "error"), []);
    assert.equal(finish(solver.solve(practice, 1)).verdict, "winnable");
    assert.ok(countTiles(practice.board) >= Math.max(8, 2 * count));
    assert.ok(practice.timeLimit >= 60);
    assert.deepEqual([practice.title, practice.theme], ["Pets", "classroom"]);
  }
  assert.equal(practiceLevel({ ...level, timeLimit: 0 }, all).timeLimit, 0);
});

Deno.test("the best combo is remembered after it has ended", async () => {
  const run = await start();
  const values = () => figures(run).map(({ value }) => value);
  assert.deepEqual(values(), ["–", "0%"]);
  for (const row of [0, 1]) match(run, row, 100 * row);
  miss(run, 2, 3, 200);
  match(run, 2, 300);
  assert.deepEqual(values(), ["×2", "75%"]);
  match(run, 3, 9000);
  assert.deepEqual(values(), ["×2", 1]);
});
