import assert from "node:assert/strict";
import { impactsOf } from "../../../game/ricochet/physics/bullet.ts";
import type { Scene } from "../../../game/ricochet/physics/scene.ts";
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { direction, distance } from "../../../game/ricochet/physics/trig.ts";
import { isInRoom, type Thing } from "../../../game/ricochet/things/things.ts";
import {
  button,
  contraptionRoom,
  dice,
  gate,
  pin,
  portal,
  rope,
  shielded,
  watch,
  workshop,
} from "../../support/ricochet/contraptions.ts";
import { ball, bandit, crate, hero, wall } from "../../support/ricochet/rooms.ts";

function forSeeds(
  count: number,
  check: (roll: ReturnType<typeof dice>, seed: number) => void,
): void {
  for (let seed = 0; seed < count; seed++) check(dice(seed), seed);
}

function stretchOf({ ropes }: Scene): number {
  const whole = ropes.filter(({ cut }) => cut === undefined);
  return Math.max(0, ...whole.map(({ from, to, length }) => distance(from, to) - length));
}

Deno.test("an untouched contraption stands still", () => {
  forSeeds(25, (_, seed) => {
    const level = contraptionRoom(seed);
    const { scene, events, seconds } = watch(level, []);
    assert.deepEqual(events, [], `seed ${seed}`);
    assert.ok(seconds < 0.5, `seed ${seed}: ${seconds} s`);
    for (const { x, y, angle, index } of scene.bodies) {
      const placed = shapeOf(level.objects[index]);
      assert.deepEqual([x, y, angle], [placed.x, placed.y, placed.angle], `seed ${seed}`);
    }
  });
});

Deno.test("a rope keeps its length under a heavy ball, whose swing dies down", () => {
  forSeeds(25, (roll, seed) => {
    const [radius, length, way] = [roll(0.2, 2), roll(2.5, 10), direction(roll(-180, 0))];
    const at = (reach: number): [number, number] => [16 + way.x * reach, 15 + way.y * reach];
    const knot = at(seed % 2 ? length : length - radius);
    let stretch = 0;
    const { scene, seconds } = watch(
      workshop([hero(1), ball(...at(length), radius), rope(16, 15, ...knot)]),
      [],
      (scene) => stretch = Math.max(stretch, stretchOf(scene)),
    );
    assert.ok(stretch < 0.01, `seed ${seed}: stretched by ${stretch} m`);
    assert.ok(!scene.stirring, `seed ${seed}: still swinging after ${seconds} s`);
    assert.ok(Math.abs(scene.bodies[1].x - 16) < length * 0.04, `seed ${seed}: hangs askew`);
  });
});

Deno.test("a heavy ball that hangs from a light thing on a rope neither sinks nor trembles", () => {
  forSeeds(15, (roll, seed) => {
    const [side, radius] = [roll(0.4, 1), roll(0.5, 1.5)];
    const objects = [
      hero(1),
      rope(9, 16, 9, 12),
      crate(9, 12, side, side),
      rope(9, 12, 9, 5),
      ball(9, 5, radius),
    ];
    const { scene, seconds } = watch(workshop(objects), []);
    assert.ok(seconds < 1.5, `seed ${seed}: ${seconds} s`);
    assert.ok(stretchOf(scene) < 0.02, `seed ${seed}: stretched by ${stretchOf(scene)} m`);
  });
});

Deno.test("a pinned plank stays on its pin, and stops turning", () => {
  forSeeds(15, (roll, seed) => {
    const length = roll(2, 8);
    const x = 12 + roll(-0.5, 0.5) * length;
    const { scene } = watch(
      workshop([
        hero(1),
        crate(12, 9, length, roll(0.1, 0.5)),
        pin(x, 9),
        ball(12 + length / 3, 13, roll(0.3, 1)),
        wall(16, 0.1, 28, 0.2),
      ]),
      [],
      ({ bodies }) =>
        assert.ok(
          Math.abs(distance(bodies[1], { x, y: 9 }) - Math.abs(x - 12)) < 0.03,
          `seed ${seed}`,
        ),
    );
    assert.ok(Math.abs(scene.bodies[1].turn) < 0.1, `seed ${seed}: still turning`);
  });
});

Deno.test("a gate never pushes a thing through a wall, and comes to rest", () => {
  forSeeds(40, (roll, seed) => {
    // A closed cell from 10 to 16 each way, with thin walls. The gate sweeps right across it.
    const thick = roll(0.05, 0.4);
    const cell = [-1, 1].flatMap((side) => [
      wall(13 + side * (3 + thick / 2), 13, thick, 7),
      wall(13, 13 + side * (3 + thick / 2), 7, thick),
    ]);
    const way = direction(seed % 2 ? seed * 45 - 45 : roll(0, 360));
    const load = [11, 13, 15].slice(seed % 3).map((x): Thing =>
      [
        ball(x, 11, roll(0.1, 0.9)),
        crate(x, 11, roll(0.05, 1.4), roll(0.05, 1.4), roll(0, 90)),
        bandit(x, 10.9),
      ][Math.floor(roll(0, 2.4))]
    );
    const ram = gate(
      13 - way.x * 7,
      13 - way.y * 7,
      roll(0.3, 2),
      roll(2, 7),
      [way.x * 12, way.y * 12],
      1,
      Math.atan2(way.y, way.x) * 180 / Math.PI,
    );
    const { scene } = watch(
      workshop([hero(1), button(3, 1.4), ...cell, ...load, ram], { size: [26, 26] }),
      [0],
      ({ bodies }) => {
        for (const { x, y, type } of bodies.slice(2, -1)) {
          assert.ok(
            Math.max(Math.abs(x - 13), Math.abs(y - 13)) < 3.01,
            `seed ${seed}: ${type} at ${x}, ${y}`,
          );
        }
      },
    );
    assert.match(scene.bodies.at(-1)!.track!.state, /jammed|arrived/, `seed ${seed}`);
    assert.ok(!scene.stirring, `seed ${seed}: still trembling`);
  });
});

Deno.test("a lift takes its load all the way, and a ram pushes it along", () => {
  forSeeds(15, (roll, seed) => {
    const [rise, side] = [roll(-6, 6), roll(0.3, 2)];
    const lift = watch(
      workshop([
        hero(1),
        button(3, 1.4),
        gate(10, 7, 6, 0.5, [0, rise]),
        crate(8.5, 7.25 + side / 2, side, side),
        ball(10.6, 7.75),
        bandit(12, 8.15),
      ]),
      [0],
    ).scene.bodies.slice(2);
    [7, 7.25 + side / 2, 7.75, 8.15].forEach((y, at) => {
      assert.ok(lift[at].present && Math.abs(lift[at].y - y - rise) < 0.02, `seed ${seed}`);
    });
    const reach = roll(3, 12);
    const [, , ram, pushed] = watch(
      workshop([
        hero(1),
        button(3, 1.4),
        gate(6, 1, 1, 2, [reach, 0]),
        crate(8, side / 2, side, side),
      ]),
      [0],
    ).scene.bodies;
    assert.equal(ram.x, 6 + reach, `seed ${seed}`);
    assert.ok(pushed.x > ram.x, `seed ${seed}`);
  });
});

Deno.test("whatever touches a switch trips it, however fast", () => {
  forSeeds(30, (roll, seed) => {
    const [x, y] = [10 + roll(-0.3, 0.3), roll(2, 17)];
    const dropped = seed % 2 ? ball(x, y, roll(0.1, 0.6)) : crate(x, y, 0.5, 0.5, roll(0, 90));
    assert.ok(
      watch(workshop([hero(1), button(10, 1), dropped]), []).scene.bodies[1].tripped,
      `seed ${seed}`,
    );
    const thrown = watch(workshop([hero(1), button(roll(2, 3.5), 1.4)], { ammo: ["grenade"] }), [
      roll(-2, 5),
    ]);
    assert.ok(thrown.scene.bodies[1].tripped, `seed ${seed}: grenade`);
  });
});

Deno.test("no bullet slips past a swinging rope or through a moving shield", () => {
  forSeeds(15, (roll, seed) => {
    const speed = { bulletSpeed: roll(8, 30) };
    const swinging = [hero(2, 10), rope(12, 17, roll(17, 20), 6), ball(18.5, 6, 1.5)];
    assert.notEqual(
      watch(workshop(swinging, speed), [0], undefined, false).scene.ropes[0].cut,
      undefined,
      `seed ${seed}`,
    );
    const rammed = [
      hero(1),
      gate(24, 1, 1, 2, [-18, 0]),
      shielded(23, "left"),
      button(25, 0.3),
      crate(25, 0.85, 0.5, 0.5),
    ];
    const { scene, events } = watch(
      workshop(rammed, { ...speed, bounces: 2 }),
      [roll(-1, 0.9)],
      undefined,
      false,
    );
    assert.equal(scene.bandits, 1, `seed ${seed}`);
    assert.ok(
      events.some((event) => event.type === "impact" && event.impact.surface === "bandit"),
      `seed ${seed}`,
    );
  });
});

Deno.test("portals cannot keep a bullet for ever, wherever they stand", () => {
  forSeeds(150, (roll, seed) => {
    const portals = [1, 1, 2, 2, 3, 3].map((channel) =>
      portal(roll(0, 6), seed % 2 ? 1.4 : roll(0, 4), seed % 3 ? 0 : roll(0, 360), channel)
    );
    const level = workshop([hero(1), wall(4, 0, 2, 2, roll(0, 90)), ...portals], {
      size: [6, 4],
      bounces: 30,
      bulletGravity: seed % 5 === 0,
    });
    let steps = 0;
    const { events } = watch(
      level,
      [seed % 2 ? 0 : roll(0, 360)],
      () => assert.ok(steps++ < 2000, `seed ${seed}`),
    );
    const { bullet } = events.find((event) => event.type === "fire")!;
    assert.ok(bullet.exits.length <= 20 && impactsOf(bullet) <= 30, `seed ${seed}`);
  });
});

Deno.test("a room of contraptions, shot at random, keeps everything inside and on its rope", () => {
  forSeeds(10, (roll, seed) => {
    const level = contraptionRoom(seed);
    watch(level, [0, 1, 2, 3].map(() => roll(-5, 70)), (scene) => {
      assert.ok(
        [...scene.bodies, ...scene.grenades].every((body) => isInRoom(body, level.size)),
        `seed ${seed}`,
      );
      assert.ok(stretchOf(scene) < 0.05, `seed ${seed}: stretched by ${stretchOf(scene)} m`);
    });
  });
});
