import assert from "node:assert/strict";
import { proofFault } from "../../../game/core/replay.ts";
import { finish } from "../../../game/core/search.ts";
import game from "../../../game/ricochet/rules.ts";
import solver from "../../../game/ricochet/solver.ts";
import { study } from "../../../game/ricochet/search/study.ts";
import type { RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";
import { middleOf } from "../../../game/ricochet/search/slack.ts";
import {
  ball,
  BALL_AND_LEDGE,
  bandit,
  barrel,
  crate,
  ending,
  hero,
  hostage,
  room,
  shot,
  wall,
} from "../../support/ricochet/rooms.ts";

const direct = (...things: Thing[]): RicochetLevel => room(things, { bounces: 1 });

/** The aims, in degrees, of the solver's proof, once that has been checked. */
function solved(level: RicochetLevel): number[] {
  const found = finish(solver.solve(level, 1));
  assert.ok(found.verdict === "winnable");
  assert.equal(proofFault(game, level, found.proof), undefined);
  return found.proof.moves.map((move) => ("aim" in move ? move.aim as number : NaN) / 100);
}

Deno.test("it takes as few shots as it can", () => {
  const sides = [hero(16), bandit(8), bandit(4), bandit(24), bandit(28)];
  assert.equal(solved(direct(...sides)).length, 2);
  assert.equal(solved(room([hero(16), bandit(8), bandit(24)])).length, 1);
  const shelves = [wall(8, 8, 2, 1), bandit(8, 9.4), wall(24, 8, 2, 1), bandit(24, 9.4)];
  assert.equal(solved(direct(...sides, ...shelves)).length, 4);
});

Deno.test("it aims at the middle of the widest way to win", () => {
  const [aim] = solved(direct(hero(2), bandit(12)));
  const middle = (Math.atan(0.4 / 9.6) - Math.atan(1.4 / 9.6)) / 2 * 180 / Math.PI;
  assert.ok(Math.abs(aim - 360 - middle) < 0.1, `${aim}`);
  const [pushing] = solved(BALL_AND_LEDGE);
  for (const off of [-0.25, 0.25]) {
    assert.equal(ending(BALL_AND_LEDGE, shot(pushing + off, 1000)).outcome, "won");
  }
});

Deno.test("it finds a win too narrow for its first, hasty rounds", () => {
  const slit = [wall(22, 0.65, 0.2, 1.3), wall(22, 9.68, 0.2, 16.64)];
  const [aim] = solved(direct(hero(2), ...slit, bandit(28)));
  assert.ok(aim > 359.7 && aim < 359.9, `${aim}`);
});

Deno.test("it finds wins that need a falling crate, a blast, a lob or a way cleared first", () => {
  const pit = [wall(11.5, 2.5, 3, 5), bandit(14.7), wall(17.8, 3.75, 4.4, 7.5)];
  assert.equal(
    solved(direct(hero(2, 5.9), wall(2, 2.5, 4, 5), ...pit, crate(12.2, 5.7, 1.4, 1.4))).length,
    1,
  );
  assert.equal(solved(direct(hero(2), barrel(12), crate(13.5, 1.5, 1, 3), bandit(15))).length, 1);
  const lob = room([hero(3), wall(10, 3, 1, 6), bandit(19)], {
    bulletGravity: true,
    bulletSpeed: 14,
    bounces: 1,
  });
  assert.equal(solved(lob).length, 1);
  const screened = [
    wall(10, 2.5, 1, 5),
    crate(10, 6.5, 0.5, 3),
    wall(24, 12, 2, 1),
    bandit(23.5, 13.4),
  ];
  assert.equal(solved(direct(hero(2), ...screened)).length, 2);
});

Deno.test("it shoots at once where waiting would lose, and hurries under a short clock", () => {
  assert.equal(solved(direct(hero(2), bandit(4), hostage(20), ball(20, 17))).length, 2);
  assert.equal(solved({ ...direct(hero(2), bandit(20)), timeLimit: 1 }).length, 1);
  assert.deepEqual(solved(direct(hero(2), bandit(20, 12))), []);
});

Deno.test("where it finds nothing the verdict is unknown, and it reports progress", () => {
  const search = solver.solve(room([hero(2), wall(16, 9, 1, 18), bandit(20)]), 1);
  const progress: number[] = [];
  let step = search.next();
  for (; !step.done; step = search.next()) progress.push(step.value);
  assert.equal(step.value.verdict, "unknown");
  assert.ok(
    progress.length > 100 &&
      progress.every((done, at) => done >= (progress[at - 1] ?? 0) && done <= 1),
  );
  assert.equal(
    finish(solver.solve({ ...direct(hero(16), bandit(4), bandit(28)), bullets: 1 }, 1)).verdict,
    "unknown",
  );
});

Deno.test("the dial's marks are true, and the study suggests the proof's count as par", () => {
  const level = room([hero(2), hostage(10), bandit(20)], { bounces: 2, par: 3 });
  const found = finish(solver.solve(level, 1));
  assert.ok(found.verdict === "winnable");
  const { dial, suggestions, headline } = finish(study(level, found.proof));
  assert.ok(dial.wins.length > 1 && dial.kills.length > 1);
  const play = (aim: number): ReturnType<typeof ending> => ending(level, shot(aim / 100, 1000));
  for (const span of dial.wins) assert.equal(play(middleOf(span)).outcome, "won");
  for (const span of dial.kills) assert.equal(play(middleOf(span)).lives, 2);
  assert.deepEqual([headline?.params, suggestions[0].changes], [{ count: 1 }, { par: 1 }]);
});

Deno.test("a narrower or less direct shot measures as harder", () => {
  const [near, far, banked] = [[bandit(6)], [bandit(30)], [bandit(30), wall(16, 3, 1, 6)]].map(
    (things) => {
      const level = room([hero(2), ...things], { bounces: things.length });
      const found = finish(solver.solve(level, 1));
      return finish(study(level, found.verdict === "winnable" ? found.proof : undefined))
        .difficulty!;
    },
  );
  assert.ok(near < far && far < banked, `${[near, far, banked]}`);
});

Deno.test("a scene that wins or loses untouched is a warning", () => {
  const warnings = (...things: Thing[]): unknown[] =>
    finish(solver.inspect!(room([hero(2), ...things]))).map((
      { message, items },
    ) => [message.key, items]);
  assert.deepEqual(warnings(bandit(20)), []);
  assert.deepEqual(warnings(bandit(20), ball(20, 9)), [["ricochet.winsUntouched", [1]]]);
  assert.deepEqual(warnings(bandit(20), hostage(9, 12)), [["ricochet.losesUntouched", [2]]]);
  assert.deepEqual(warnings(bandit(20), bandit(9, 12)), [["ricochet.diesUntouched", [2]]]);
});

Deno.test("settling lands everything unharmed, and a second time changes nothing", () => {
  const level = room([
    hero(2, 5),
    bandit(20, 12),
    crate(10, 3),
    crate(10, 6),
    wall(25, 4, 4, 1),
    ball(25, 9),
  ]);
  const objects = finish(solver.settle(level));
  const landed = [
    hero(2, 5),
    bandit(20),
    crate(10, 0.5),
    crate(10, 1.5),
    wall(25, 4, 4, 1),
    ball(25, 5),
  ];
  objects.forEach(({ x, y }, index) =>
    assert.ok(Math.hypot(x - landed[index].x, y - landed[index].y) < 0.05)
  );
  assert.deepEqual(finish(solver.settle({ ...level, objects })), objects);
});

Deno.test("a preview plays the shot out", () => {
  const { outcome, gone, path } = finish(solver.preview(BALL_AND_LEDGE, 2150));
  assert.deepEqual([outcome, gone, path.length], ["wins", [3], 2]);
});
