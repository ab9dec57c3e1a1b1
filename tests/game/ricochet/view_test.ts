import assert from "node:assert/strict";
import { advanceRun, disposeRun, playMove, settleRun, startRun } from "../../../game/core/run.ts";
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import game from "../../../game/ricochet/rules.ts";
import { mayRetry } from "../../../game/ricochet/view/gun.ts";
import { isOnHero } from "../../../game/ricochet/view/pointer.ts";
import { bandit, hero, room, shot } from "../../support/ricochet_rooms.ts";

Deno.test("all of the hero holds fire, at any scale, and what lies well clear does not", () => {
  const shape = shapeOf(hero(3));
  for (const scale of [2, 11, 30, 90, 400]) {
    for (const touch of [true, false]) {
      for (const x of [2.6, 3, 3.4]) {
        for (const y of [0, 0.3, 0.9, 1.4, 1.9]) assert.ok(isOnHero(shape, { x, y }, scale, touch));
      }
      assert.ok(!isOnHero(shape, { x: 3.6 + 24 / scale, y: 0.9 }, scale, touch));
    }
  }
});

Deno.test("Retry is not offered once the last bandit has fallen, though the rules allow it", () => {
  const level = room([hero(2), bandit(6)], { bounces: 1, bulletSpeed: 10 });
  const run = startRun(game, level, { seed: 0 });
  try {
    playMove(run, shot(0));
    assert.ok(mayRetry(run.state));
    advanceRun(run, 1000);
    assert.deepEqual([run.state.scene.bandits, run.state.outcome], [0, "playing"]);
    assert.ok(!mayRetry(run.state));
    playMove(run, { t: 1000, do: "retry" });
    settleRun(run);
    assert.deepEqual([run.state.scene.bandits, run.state.lives], [1, 2]);
  } finally {
    disposeRun(run);
  }
});
