import assert from "node:assert/strict";
import { inEnglish } from "../../../game/level/english.ts";
import { advanceRun, disposeRun, playMove, settleRun, startRun } from "../../../game/core/run.ts";
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import game from "../../../game/ricochet/rules.ts";
import { ragdollOf, tumble } from "../../../game/ricochet/view/effects/ragdoll.ts";
import { mayRetry } from "../../../game/ricochet/view/gun.ts";
import { isOnHero } from "../../../game/ricochet/view/pointer.ts";
import { createSlowMotion } from "../../../game/ricochet/view/slow_motion.ts";
import { describeEvents } from "../../../game/ricochet/view/speech/event_words.ts";
import { describeRoom, firstInSight } from "../../../game/ricochet/view/speech/room_words.ts";
import { steadyFinger } from "../../../game/ricochet/view/steady_finger.ts";
import { CHAIN_REACTION, watch } from "../../support/ricochet/contraptions.ts";
import { gunFor } from "../../support/ricochet/session.ts";
import { bandit, crate, hero, room, shot } from "../../support/ricochet/rooms.ts";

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

Deno.test("slow motion changes how long a win takes to watch, and nothing else", () => {
  const [plain, slow] = [false, true].map((slowed) => {
    const { gun, session, clock } = gunFor(room([hero(2), bandit(6)], { bounces: 2 }));
    const slowMotion = createSlowMotion(gun);
    session.onEvents((events) => {
      if (slowed && events.some(({ type }) => type === "death")) slowMotion.start();
    });
    clock.wait(1000);
    session.play({ do: "fire", aim: 35_500 });
    let frames = 0;
    for (; session.phase.value === "running"; frames++) {
      clock.wait(16);
      session.now();
      slowMotion.advance(16);
    }
    const { outcome, score, time } = session.state;
    return { frames, ending: { outcome, score, time } };
  });
  assert.deepEqual(slow.ending, { ...plain.ending, outcome: "won" });
  assert.ok(slow.frames > plain.frames + 30);
});

Deno.test("the fallen come to rest among crates, however uneven the frames", () => {
  const crates = Array.from({ length: 20 }, (_, at) => crate(10.5 + at, 0.5));
  const run = startRun(game, room([hero(2), bandit(9), ...crates]), { seed: 0 });
  settleRun(run);
  const { scene } = run.state;
  for (const longest of [0.02, 0.05, 0.1]) {
    const doll = ragdollOf(scene.bodies[1], 1);
    let frames = 0;
    while (frames < 1000 && tumble(doll, scene, frames % 2 ? longest : 0.01)) frames++;
    assert.ok(frames > 10 && frames < 1000, `${frames} frames of up to ${longest} s`);
  }
  disposeRun(run);
});

Deno.test("a finger aims where it is, and four times as finely once it has rested", () => {
  const follow = steadyFinger({ x: 0, y: 0 }, 0);
  const moves = [[10, 50], [100, 100], [108, 500], [92, 520], [300, 540], [310, 560]];
  assert.deepEqual(moves.map(([x, time]) => follow({ x, y: 0 }, time).x), [
    10,
    100,
    102,
    98,
    300,
    310,
  ]);
});

Deno.test("a room and a shot are put into words", () => {
  const lines = describeRoom(watch(CHAIN_REACTION, []).scene).map((line) =>
    line.map(inEnglish).join(" ")
  );
  assert.equal(lines.length, CHAIN_REACTION.objects.length);
  assert.equal(lines[1], "Bandit, 18 m away at 358.4°. A shield covers the left side.");
  assert.match(lines.join("\n"), /^Rope, .* Joins: Background and Iron ball\.$/m);
  assert.match(lines.join("\n"), /^Gate 1, .* Switch 1 slides it 3 m toward 0°\.$/m);
  const { scene, events } = watch(CHAIN_REACTION, [0]);
  assert.match(
    describeEvents(events).map(inEnglish).join(" "),
    /^Fired at 0°.* portal 1.* rope parts.* Switch 1 trips.* Gate 1 slides.* Bandit falls to a blow/,
  );
  assert.doesNotMatch(describeRoom(scene).flat().map(inEnglish).join(), /Rope|Bandit/);
  assert.deepEqual([0, 9000].map((aim) => inEnglish(firstInSight(scene, aim)!)), [
    "Portal 1",
    "Wall",
  ]);
});
