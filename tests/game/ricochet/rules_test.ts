import assert from "node:assert/strict";
import { rerun } from "../../../game/core/replay.ts";
import { advanceRun, disposeRun } from "../../../game/core/run.ts";
import game from "../../../game/ricochet/rules.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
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

const duel = (fields: Partial<RicochetLevel> = {}): RicochetLevel =>
  room([hero(2), bandit(20)], { bounces: 1, ...fields });
const retry = (t: number) => ({ t, do: "retry" } as const);

Deno.test("a win scores the bandits, the bullets left, the lives and the seconds left", () => {
  const level = room([hero(2), bandit(10), bandit(20)], { bounces: 1, timeLimit: 60 });
  const state = ending(level, shot(0, 1000));
  assert.deepEqual([state.outcome, state.score], ["won", 200 + 4 * 500 + 3 * 50 + 58 * 2]);
  assert.deepEqual(game.summary(state).bandits, 0);
  assert.equal(state.shots[0].path.length, 2);
});

Deno.test("the clock stops when the last bandit falls, and not before", () => {
  const slow = duel({ timeLimit: 5, bulletSpeed: 4 });
  const won = ending(slow, shot(0));
  assert.ok(won.outcome === "won" && won.time > 7000);
  assert.ok(Math.abs(won.timeLeft - (5000 - (17.6 - 1.1) / 4 * 1000)) < 17);
  assert.equal(ending(slow, shot(0, 1000)).outcome, "lost");
});

Deno.test("the bullet flies on after the last bandit, and kills the hero once it has bounced", () => {
  const state = ending(duel({ bounces: 2 }), shot(0));
  assert.deepEqual([state.outcome, state.lives, state.scene.bandits], ["playing", 2, 0]);
  assert.equal(state.failure?.key, "ricochet.heroDead");
  assert.equal(ending(duel(), shot(-90)).scene.hero.present, true);
});

Deno.test("a dead hostage fails the attempt, and the last life loses the game", () => {
  const state = ending(room([hero(2), hostage(9), bandit(20)], { bounces: 1, lives: 1 }), shot(0));
  assert.deepEqual([state.outcome, state.cause?.key], ["lost", "ricochet.hostageDead"]);
});

Deno.test("the last bullet may win; if it misses, only a retry goes on, at no further cost", () => {
  const level = duel({ bullets: 1, timeLimit: 60 });
  assert.equal(ending(level, shot(0)).outcome, "won");
  assert.throws(() => ending(level, shot(45), shot(0, 100)), /noBullets/);
  assert.throws(() => ending(level, shot(45), shot(0, 5000)), /mustRetry/);
  const state = ending(level, shot(45), retry(5000), shot(0, 10_000));
  assert.deepEqual([state.outcome, state.lives, state.score], ["won", 2, 100 + 100 + 49 * 2]);
});

Deno.test("an early retry costs a life, and resets the scene and the score", () => {
  const level = room([hero(2), bandit(20), bandit(1)], { bounces: 1 });
  assert.equal(ending(level, shot(0)).score, 100);
  const state = ending(level, shot(0), retry(2000));
  assert.deepEqual([state.lives, state.score, state.scene.bandits, state.fired], [2, 0, 2, 0]);
  assert.equal(ending(duel({ lives: 1 }), retry(0)).outcome, "lost");
});

Deno.test("par gives three stars, one shot more two, and any more one", () => {
  const stars = (misses: number): number => {
    const shots = [...Array.from({ length: misses }, () => shot(45)), shot(0)];
    return game.stars(ending(duel({ par: 2 }), ...shots));
  };
  assert.deepEqual([0, 1, 2, 3, 4].map(stars), [3, 3, 2, 1, 1]);
});

Deno.test("an untouched, supported scene stays still", () => {
  const tower = Array.from({ length: 8 }, (_, floor) => crate(10, floor + 0.5));
  const table = [crate(15, 1, 0.4, 2), crate(18, 1, 0.4, 2), crate(16.5, 2.15, 4, 0.3)];
  const rest = [bandit(16.5, 3.2), bandit(10, 8.9), wall(25, 5, 4, 1), ball(25, 6), barrel(28)];
  const level = room([hero(2), ...tower, ...table, ...rest]);
  const { scene, time } = ending(level);
  assert.ok(time < 2000 && !scene.stirring);
  for (const { index, x, y } of scene.bodies) {
    assert.ok(Math.hypot(x - level.objects[index].x, y - level.objects[index].y) < 0.015);
  }
});

Deno.test("a long fall kills and a short one does not", () => {
  const alive = (drop: number): number =>
    ending(room([hero(2), bandit(20, 0.9 + drop)])).scene.bandits;
  assert.deepEqual([0.5, 2, 3.9, 4.5, 8, 16].map(alive), [1, 1, 1, 0, 0, 0]);
});

Deno.test("a hard blow kills, the hero too, and a nudge does not", () => {
  for (let drop = 1.2; drop < 15; drop += 0.37) {
    for (const prop of [ball(20, 2.3 + drop), crate(20, 2.3 + drop)]) {
      assert.equal(ending(room([hero(2), bandit(20), prop])).outcome, "won", `${drop} m`);
    }
  }
  assert.equal(ending(room([hero(2), bandit(20), ball(2, 8)])).lives, 2);
  assert.equal(ending(room([hero(2), bandit(20), crate(20, 2.6)])).scene.bandits, 1);
  const { scene } = ending(
    room([hero(2), crate(10, 1, 2, 2), bandit(11.5)], { bounces: 1 }),
    shot(0),
  );
  assert.ok(scene.bandits === 1 && scene.bodies[2].x > 11.7);
});

Deno.test("a prop takes the bullet's push where it is hit", () => {
  const post = (degrees: number): number =>
    ending(room([hero(2), bandit(30), crate(10, 2, 0.5, 4)], { bounces: 1 }), shot(degrees))
      .scene.bodies[2].angle;
  assert.ok(Math.abs(post(16) + 90) < 1, "a hit near the top tips it away");
  assert.ok(post(-9) > -1, "a hit at the foot does not");
});

Deno.test("a ball shot off its ledge crushes the bandit below", () => {
  assert.equal(ending(BALL_AND_LEDGE, shot(21.5, 1000)).outcome, "won");
});

Deno.test("what stood on the dead falls", () => {
  const level = room([hero(2), bandit(20), crate(20, 2.3), bandit(1)], { bounces: 1 });
  assert.ok(Math.abs(ending(level, shot(0, 1000)).scene.bodies[2].y - 0.5) < 0.02);
});

Deno.test("a crate slides over seams as over one floor", () => {
  const slide = (...floor: ReturnType<typeof wall>[]): number[] => {
    const level = room([hero(2, 1), bandit(30), crate(8, 1.5), ...floor], { bounces: 1 });
    const { x, angle } = ending(level, shot(0, 1000)).scene.bodies[2];
    return [x, angle];
  };
  const tiles = Array.from({ length: 20 }, (_, at) => {
    const depth = at % 2 ? 1 : 0.5;
    return wall(6.25 + at / 2, 1 - depth / 2, 0.5, depth);
  });
  const [[whole], [tiled, angle]] = [slide(wall(11, 0.5, 10, 1)), slide(...tiles)];
  assert.ok(whole > 9 && Math.abs(whole - tiled) < 0.02 && Math.abs(angle) < 0.5, `${tiled}`);
});

Deno.test("a falling ball does not pass through a thin plank or wall", () => {
  const table = [wall(18, 1, 1, 2), wall(22, 1, 1, 2)];
  for (const top of [wall(20, 2.025, 5, 0.05), crate(20, 2.05, 5, 0.1)]) {
    const level = room([hero(2), bandit(30), ball(20, 70, 0.15), ...table, top], {
      size: [32, 72],
    });
    assert.ok(ending(level).scene.bodies[2].y > 2, top.type);
  }
});

Deno.test("a blast kills, sets off other barrels and throws crates; walls give shelter", () => {
  const alive = (...things: ReturnType<typeof wall>[]): number =>
    ending(room([hero(2), barrel(12), ...things]), shot(-4)).scene.bandits;
  assert.equal(alive(bandit(14.5)), 0);
  assert.equal(alive(bandit(17)), 1);
  assert.equal(alive(wall(13.2, 1.5, 0.2, 3), bandit(14.5)), 1);
  assert.equal(alive(barrel(15), barrel(18), bandit(20.5)), 0);
  assert.equal(alive(wall(13.2, 1.5, 0.2, 3), barrel(15), bandit(17)), 1);
  const { scene } = ending(room([hero(2), barrel(12), crate(13.5, 0.5), bandit(1)]), shot(-4));
  assert.ok(scene.bodies[2].x > 17);
});

Deno.test("a blast at the foot of a tall plank knocks it over", () => {
  const level = room([hero(2), barrel(12), crate(13, 4.5, 0.3, 9), bandit(1)]);
  assert.ok(Math.abs(ending(level, shot(-4)).scene.bodies[2].y - 0.15) < 0.02);
});

Deno.test("a scene that does not rest is judged ten seconds after the last bullet", () => {
  const hill = [wall(64, 9, 126, 1, -7), ball(6, 17.4)];
  const level = room([hero(2), bandit(10), ...hill], { size: [128, 30], bounces: 1 });
  const state = ending(level, shot(-5));
  assert.ok(state.outcome === "won" && state.scene.stirring);
  assert.ok(state.time > 10_000 && state.time < 10_500);
});

Deno.test("how time is cut into calls changes nothing, and shots may overlap", () => {
  const moves = [shot(21.5, 100), shot(22, 333), shot(60, 340)];
  const replay = {
    format: 1 as const,
    level: { ...BALL_AND_LEDGE, timeLimit: 90 },
    seed: 0,
    moves,
  };
  const [whole, cut] = [9000, 7].map((slice) => {
    const run = rerun(game, replay);
    for (let time = 0; time < 9000; time += slice) advanceRun(run, time);
    advanceRun(run, 9000);
    disposeRun(run);
    return [run.state.scene.bodies, run.state.shots, run.state.timeLeft, run.state.score];
  });
  assert.deepEqual(cut, whole);
});

Deno.test("a scene at rest holds no physics world, however long the replay", () => {
  const run = rerun(game, { format: 1, level: duel(), seed: 0, moves: [], duration: 7_000_000 });
  assert.deepEqual([run.state.outcome, run.state.scene.physics], ["playing", undefined]);
});
