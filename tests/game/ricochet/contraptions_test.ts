import assert from "node:assert/strict";
import { copyScene, type SceneEvent } from "../../../game/ricochet/physics/scene.ts";
import { fire } from "../../../game/ricochet/physics/step.ts";
import game from "../../../game/ricochet/rules.ts";
import type { RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";
import {
  button,
  CHAIN_REACTION,
  gate,
  glass,
  pin,
  portal,
  rope,
  sandbag,
  shielded,
  watch,
  workshop,
} from "../../support/ricochet/contraptions.ts";
import {
  ball,
  bandit,
  barrel,
  crate,
  ending,
  hero,
  hostage,
  shot,
  wall,
} from "../../support/ricochet/rooms.ts";

const HERO = hero(2);
/** A level shot trips it. */
const BUTTON = button(4, 1.4);
const GRENADE: Partial<RicochetLevel> = { ammo: ["grenade"], bullets: 1 };

function story(events: SceneEvent[]): string {
  return events.filter(({ type }) => type !== "thud")
    .map((event) => event.type === "gate" ? event.state : event.type).join(" ");
}

function assertNear(found: number, wanted: number, slack = 0.02): void {
  assert.ok(Math.abs(found - wanted) <= slack, `${found} is not ${wanted}`);
}

function pathOf(objects: Thing[], degrees: number, fields = {}): number[][] {
  const state = ending(
    workshop([HERO, bandit(31, 17), wall(31, 16, 2, 0.2), ...objects], fields),
    shot(degrees),
  );
  return game.summary(state).shots[0].path;
}

Deno.test("through a portal to a rope, a ball on a switch, and a crate on a shielded bandit", () => {
  assert.equal(story(watch(CHAIN_REACTION, []).events), "");
  assert.equal(
    story(watch(CHAIN_REACTION, [0]).events),
    "fire portal cut impact trip sliding arrived death",
  );
  assert.equal(ending(CHAIN_REACTION, shot(0, 500)).outcome, "won");
});

Deno.test("a bullet shatters glass without a bounce, and what stood on it falls", () => {
  assert.deepEqual(pathOf([glass(6, 2, 0.1, 4, 20)], 0), [[2, 1.4], [32, 1.4]]);
  const level = workshop([HERO, glass(10, 6, 3, 0.1), bandit(10, 6.95)]);
  assert.equal(story(watch(level, []).events), "");
  assert.equal(story(watch(level, [27]).events), "fire shatter impact death");
});

Deno.test("a hard blow or a blast breaks glass, and a gentle one does not", () => {
  const dropped = (height: number): string =>
    story(
      watch(workshop([HERO, glass(10, 2.5, 3, 0.1), crate(10, 3.05 + height), bandit(10)]), [])
        .events,
    );
  assert.equal(dropped(0.5), "");
  assert.equal(dropped(2), "shatter death");
  const floor = [wall(8, 0.1, 6, 0.2), glass(12, 0.1, 2, 0.2), barrel(9.5, 0.8)];
  assert.match(story(watch(workshop([HERO, ...floor]), [-2]).events), /blast shatter/);
});

Deno.test("a crate slides over glass and a gate that are flush with the floor", () => {
  const floor = [
    wall(8, 0.5, 6, 1),
    gate(12, 0.5, 2, 1, [0, 2], 2),
    glass(14, 0.5, 2, 1),
    wall(19, 0.5, 8, 1),
  ];
  const { scene } = watch(
    workshop([HERO, ...floor, button(2, 6), gate(6, 2, 1, 2, [12, 0]), crate(8, 1.5)]),
    [90],
  );
  assert.ok(scene.bodies.at(-1)!.x > 19 && scene.bodies.every(({ present }) => present));
});

Deno.test("a bullet ends in a sandbag, and reflects off a switch", () => {
  assert.deepEqual(pathOf([sandbag(6, 1, 1, 2)], 0, { bounces: 5 }), [[2, 1.4], [5.5, 1.4]]);
  assert.deepEqual(pathOf([BUTTON], 0, { bounces: 2 }), [[2, 1.4], [3.7, 1.4], [0, 1.4]]);
});

Deno.test("a portal turns a bullet, is no impact, and spends it on the twentieth pass", () => {
  assert.deepEqual(pathOf([portal(6, 1.4, 30), portal(20, 5, 120)], 0), [[2, 1.4], [5.4, 1.4], [
    20,
    5,
  ], [20, 18]]);
  assert.equal(pathOf([portal(6, 1.4, 30)], 0).length, 2);
  assert.equal(pathOf([portal(6, 1.4), portal(2.2, 1.4)], 0).length, 1 + 20 * 2);
});

Deno.test("a shield turns a bullet from its own side only, and nothing else", () => {
  const bandits = (objects: Thing[], degrees: number, fields = {}): number =>
    watch(workshop(objects, fields), [degrees]).scene.bandits;
  assert.deepEqual(pathOf([shielded(10, "left")], 0), [[2, 1.4], [9.6, 1.4]]);
  assert.equal(bandits([HERO, shielded(10, "left")], 0, { bounces: 2 }), 1);
  assert.equal(bandits([HERO, shielded(10, "right")], 0), 0);
  assert.equal(bandits([hero(20), shielded(10, "right")], 180), 1);
  assert.equal(bandits([hero(9, 12), shielded(10, "left")], -84.7), 0);
  assert.equal(bandits([HERO, barrel(8), shielded(10, "left")], -5), 0);
  assert.equal(bandits([HERO, shielded(10, "left")], 0, { format: 1 }), 0);
});

Deno.test("a pendulum swings onto a bandit once the rope that holds it back is cut", () => {
  const level = workshop([
    HERO,
    ball(9, 7, 0.7),
    rope(14, 10, 9, 7),
    rope(9, 7, 5, 9),
    wall(14, 1.5, 2, 3),
    bandit(14, 3.9),
  ]);
  assert.equal(story(watch(level, []).events), "");
  const { events, scene, seconds } = watch(level, [56]);
  assert.equal(story(events), "fire cut impact death");
  assert.ok(!scene.stirring && seconds < 10);
});

Deno.test("a see-saw throws its load when a weight drops on the other end", () => {
  let highest = 0;
  const level = workshop([
    HERO,
    crate(7.6, 1.425, 0.6, 0.6),
    crate(10, 1, 6, 0.25),
    pin(10, 1),
    wall(7.5, 0.4375, 0.5, 0.875),
    ball(12.5, 8, 0.8),
    rope(12.5, 8, 12.5, 12),
  ]);
  assert.equal(story(watch(level, []).events), "");
  watch(level, [39], ({ bodies }) => highest = Math.max(highest, bodies[1].y));
  assert.ok(highest > 4, `${highest}`);
});

Deno.test("a drawbridge falls about its pin and lies on the far bank", () => {
  const level = workshop([
    HERO,
    crate(11.5, 4.5, 4.6, 0.25, 45),
    pin(10, 3),
    rope(13, 6, 10, 9),
    wall(14.5, 1.4375, 1, 2.875),
  ]);
  assert.equal(watch(level, []).scene.bodies[1].angle, 45);
  const { bodies: [, bridge], pins } = watch(level, [33]).scene;
  assertNear(bridge.angle, 0, 0.5);
  assertNear(bridge.x, 12.12);
  assert.deepEqual([pins[0].x, pins[0].y], [10, 3]);
});

Deno.test("two things on one pin fall together, and a dead bandit's rope comes away", () => {
  const { bodies: [, one, other] } = watch(
    workshop([HERO, crate(9, 6, 3, 0.2, 30), crate(11.2, 6, 3, 0.2, -30), pin(10.1, 6.635)]),
    [],
  ).scene;
  assertNear(other.x - one.x, 2.54, 0.05);
  const weighted = workshop([
    HERO,
    wall(10, 7, 1, 0.2),
    bandit(10, 8),
    rope(10.3, 8, 10.3, 5),
    ball(10.3, 5, 0.2),
  ]);
  const { events, scene } = watch(weighted, [42.5]);
  assert.equal(story(events), "fire cut death impact");
  assertNear(scene.bodies[2].y, 0.2);
});

Deno.test("a trapdoor drops its load straight down, and a wide gate takes it along", () => {
  const dropped = watch(
    workshop([HERO, BUTTON, gate(10, 8, 3, 0.3, [3, 0]), crate(10, 8.65), bandit(10)]),
    [0],
  );
  assert.equal(dropped.scene.bandits, 0);
  const carried = watch(workshop([HERO, BUTTON, gate(10, 3.15, 6, 0.3, [8, 0]), crate(10, 3.8)]), [
    0,
  ]);
  assertNear(carried.scene.bodies[3].x, 18, 0.1);
});

Deno.test("a gate slides at 4 m/s, for its own channel, and the attempt waits for it", () => {
  const level = workshop([
    HERO,
    BUTTON,
    gate(6, 1, 1, 2, [60, 0]),
    gate(9, 9, 1, 1, [0, 3], 2),
    bandit(67.2),
    wall(68, 1, 0.5, 2),
  ], { size: [70, 18], bullets: 1 });
  const { scene, seconds } = watch(level, [0]);
  assert.deepEqual([scene.bodies[2].x, scene.bodies[3].y], [66, 9]);
  assertNear(seconds, 15.4, 0.4);
  const longer = { ...level, objects: level.objects.with(2, gate(6, 1, 1, 2, [61, 0])) };
  assert.equal(ending(longer, shot(0)).outcome, "won");
});

Deno.test("a gate jams on what cannot give way, and goes on once that is gone", () => {
  const level = workshop([HERO, button(2, 6), gate(10, 4, 2, 1, [0, -3.5]), barrel(10)]);
  assert.equal(story(watch(level, [90]).events), "fire impact trip sliding jammed");
  assert.match(story(watch(level, [90, -5]).events), /jammed fire impact sliding blast arrived$/);
  const onHero = watch(workshop([HERO, BUTTON, gate(2, 5, 2, 1, [0, -4])]), [0]).scene;
  assert.ok(onHero.hero.present && onHero.bodies[2].track?.state === "jammed");
});

Deno.test("a gate breaks glass and trips switches on its way, and hides from a blast", () => {
  const way = [gate(8, 5, 1, 1, [6, 0]), glass(10, 5, 0.1, 2), button(12, 5, 2)];
  assert.equal(
    story(watch(workshop([HERO, BUTTON, ...way]), [0]).events),
    "fire impact trip sliding shatter trip arrived",
  );
  assert.equal(
    watch(workshop([HERO, barrel(8), gate(9, 2, 0.3, 4, [0, 4]), bandit(10)]), [-5]).scene.bandits,
    1,
  );
});

Deno.test("a grenade flies in an arc, bounces, and blasts after two seconds", () => {
  const places: number[][] = [];
  const { events, scene } = watch(
    workshop([HERO, bandit(21)], GRENADE),
    [45],
    ({ grenades }) => places.push(...grenades.map(({ x, y }) => [x, y])),
  );
  assert.equal(story(events), "throw blast death");
  assert.equal(places.length, 119);
  assertNear(places[59][0], 2 + 14 * Math.SQRT1_2);
  assertNear(places[59][1], 1.4 + 14 * Math.SQRT1_2 - 9.81 / 2, 0.05);
  assert.equal(scene.grenades.length, 0);
  const back = ending(workshop([HERO, wall(5, 5, 0.05, 10), bandit(6)], GRENADE), shot(10));
  assert.deepEqual([back.scene.bandits, back.scene.hero.present], [1, false]);
});

Deno.test("the gun fires its ammo in order, and a live grenade puts off the win", () => {
  const level = workshop([HERO, bandit(8), hostage(21)], { ammo: ["grenade", "bullet"] });
  const state = ending(
    { ...level, objects: [...level.objects, sandbag(10, 1, 1, 2)] },
    shot(45),
    shot(0, 100),
  );
  assert.deepEqual([state.scene.bandits, state.failure?.key], [0, "ricochet.hostageDead"]);
  assert.throws(() => ending(level, shot(45), shot(90, 50), shot(90, 100)), { name: "Refusal" });
});

Deno.test("a shot at a copy of a scene leaves the scene as it was", () => {
  const { scene } = watch(
    workshop([
      HERO,
      rope(2.5, 3, 2.5, 0.2),
      ball(2.7, 0.2, 0.2),
      button(3.2, 1.4),
      gate(9, 1, 1, 2, [0, 2]),
    ]),
    [],
  );
  const before = JSON.stringify(scene);
  const copy = copyScene(scene);
  fire(copy, 0);
  assert.ok(copy.ropes[0].cut && copy.bodies[3].track?.state === "sliding");
  assert.equal(JSON.stringify(scene), before);
});
