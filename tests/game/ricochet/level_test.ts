import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readEnding } from "../../../game/core/replay.ts";
import { levelFrom, readReplay } from "../../../game/level/read.ts";
import { loadGame } from "../../../game/level/games.ts";
import format from "../../../game/ricochet/level.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import { ball, bandit, crate, hero, room, wall } from "../../support/ricochet/rooms.ts";
import { ROOT } from "../../support/servers/server.ts";

const problemsOf = (...things: Thing[]): string[] =>
  format.problems(room(things)).map(({ severity, path, message }) =>
    `${severity} ${path} ${message.key}`
  );

Deno.test("a level's defaults are filled in", async () => {
  const objects = [{ type: "wall", x: 1, y: 2 }, { type: "ball", x: 3, y: 4 }];
  const { level } = await levelFrom({ game: "ricochet", objects });
  assert.deepEqual(level, room([wall(1, 2, 1, 1), ball(3, 4)]));
});

Deno.test("a level at the limits is read, and one past any of them is refused", async () => {
  const many = (count: number, thing: Thing): Thing[] => Array(count).fill(thing);
  const objects = [hero(2), ...many(200, crate(9, 9)), ...many(799, wall(5, 5, 1, 1))];
  const fullest = room(objects, { size: [128, 72], bullets: 99, bounces: 99 });
  await levelFrom(fullest);
  const past = [
    { size: [129, 72] },
    { size: [128, 73] },
    { bullets: 100 },
    { bounces: 100 },
    { objects: [...objects, wall(1, 1, 1, 1)] },
    { objects: objects.with(0, bandit(1)) },
  ];
  for (const change of past) {
    await assert.rejects(levelFrom({ ...fullest, ...change }), { name: "Refusal" });
  }
});

Deno.test("no hero, two heroes, no bandit and a thing outside are errors", () => {
  assert.deepEqual(problemsOf(), [
    "error objects ricochet.noHero",
    "error objects ricochet.noBandit",
  ]);
  assert.deepEqual(problemsOf(hero(2), hero(5), bandit(9)), ["error objects ricochet.manyHeroes"]);
  assert.deepEqual(problemsOf(hero(2), bandit(33)), ["error objects[1] ricochet.outside"]);
});

Deno.test("overlaps are warnings, but touching and overlapping walls are not", () => {
  const flush = [
    wall(10, 1, 2, 2),
    wall(11, 0, 2, 4, 30),
    bandit(9.4, 2.9),
    crate(8.5, 0.5),
    ball(8.5, 1.5),
  ];
  assert.deepEqual(problemsOf(hero(2), ...flush), []);
  assert.deepEqual(problemsOf(hero(2), bandit(9), wall(9, 1, 4, 0.2, 45)), [
    "warning objects[1] ricochet.overlap",
  ]);
  assert.deepEqual(problemsOf(hero(2), bandit(9, 0.5)), ["warning objects[1] ricochet.pastEdge"]);
});

Deno.test("each fix removes its problem", () => {
  let level = room([hero(2), hero(5), bandit(40, -3), crate(20, 17.9)], { par: 9 });
  for (let left = 4; left > 0; left--) {
    const problems = format.problems(level);
    assert.equal(problems.length, left);
    level = { ...level, ...problems[0].fix!.changes };
  }
  assert.deepEqual(format.problems(level), []);
});

Deno.test("a stored replay still ends as it did", async () => {
  const read = (name: string): string =>
    readFileSync(`${ROOT}tests/fixtures/ricochet/${name}`, "utf8");
  const game = await loadGame("ricochet");
  const replay = await readReplay(read("replay_1.json"));
  const ending = readEnding(game, replay, ({ state }) => {
    return { score: state.score, time: state.time, ...game.summary(state) };
  });
  assert.deepEqual(ending, JSON.parse(read("replay_1_ending.json")));
});
