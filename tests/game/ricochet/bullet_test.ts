import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";
import { direction } from "../../../game/ricochet/physics/trig.ts";
import {
  ball,
  bandit,
  crate,
  ending,
  hero,
  room,
  shot,
  wall,
} from "../../support/ricochet/rooms.ts";

/** The shoulder is at (2, 1.4) unless a test places its own hero. */
function pathOf(things: Thing[], degrees: number, fields: Partial<RicochetLevel>): number[][] {
  const cast = things.some(({ type }) => type === "hero") ? [] : [hero(2)];
  const { shots } = ending(room([...cast, bandit(31.5), ...things], fields), shot(degrees));
  return shots[0].path.map(({ x, y }) => [x, y]);
}

function assertPath(actual: number[][], expected: number[][], within = 1e-9): void {
  const close = actual.length === expected.length &&
    actual.flat().every((value, index) => Math.abs(value - expected.flat()[index]) <= within);
  assert.ok(close, `${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}

const radians = (degrees: number): number => degrees * Math.PI / 180;

Deno.test("the polynomial sine and cosine match the engine's at every aim", () => {
  for (let aim = -36000; aim <= 36000; aim++) {
    const { x, y } = direction(aim / 100);
    const angle = radians(aim / 100);
    assert.ok(Math.abs(x - Math.cos(angle)) < 2e-15 && Math.abs(y - Math.sin(angle)) < 2e-15);
  }
  assert.deepEqual([direction(90), direction(180)], [{ x: 0, y: 1 }, { x: -1, y: 0 }]);
});

Deno.test("in an empty room, a bullet's path unfolds into a straight line at any speed", async () => {
  const fold = (value: number, side: number): number =>
    side - Math.abs(Math.abs(value) % (2 * side) - side);
  const property = fc.property(fc.nat(35999), fc.integer({ min: 20, max: 1000 }), (aim, speed) => {
    const path = pathOf([], aim / 100, { bulletSpeed: speed });
    const inCorner = ([x, y]: number[]): boolean =>
      Math.min(x, 32 - x) + Math.min(y, 18 - y) < 0.011;
    fc.pre(!path.some(inCorner));
    let flown = 0;
    const unfolded = path.map(([x, y], index) => {
      if (index > 0) flown += Math.hypot(x - path[index - 1][0], y - path[index - 1][1]);
      const angle = radians(aim / 100);
      return [fold(2 + flown * Math.cos(angle), 32), fold(1.4 + flown * Math.sin(angle), 18)];
    });
    assert.equal(path.length, 11);
    assertPath(path, unfolded, 1e-8);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

Deno.test("a seam between flush or overlapping walls is one flat wall", () => {
  const seams = [
    [wall(10.5, 4.7, 1, 9.4), wall(10.5, 11.4, 1, 4)],
    [wall(10.5, 4.7, 1, 9.4), wall(12, 11.4, 4, 4)],
    [wall(10.5, 4.7, 1, 9.4), wall(10.5, 9, 1, 8)],
    [wall(10.5, 4.7, 9.4, 1, 90), wall(10.5, 11.4, 1, 4, 180)],
  ];
  for (const walls of seams) {
    assertPath(pathOf(walls, 45, { bounces: 2 }), [[2, 1.4], [10, 9.4], [1.4, 18]]);
  }
  const level = [wall(10.5, 0.7, 1, 1.4), wall(10.5, 2.4, 1, 2)];
  assertPath(pathOf(level, 0, { bounces: 2 }), [[2, 1.4], [10, 1.4], [0, 1.4]]);
});

Deno.test("a heap of copies or near copies of a wall reflects as one does", () => {
  for (const shift of [0, 0.001]) {
    const heap = Array.from({ length: 998 }, (_, at) => wall(10.5, 9 + at * shift, 1, 8));
    assertPath(pathOf(heap, 45, { bounces: 2 }), [[2, 1.4], [10, 9.4], [1.4, 18]]);
  }
});

Deno.test("a wall cut into tiles reflects as the whole wall does, at any tilt", async () => {
  const property = fc.property(fc.nat(179), fc.integer({ min: 0, max: 9000 }), (tilt, aim) => {
    const [cos, sin] = [Math.cos(radians(tilt)), Math.sin(radians(tilt))];
    const tiles = [-3, -1, 1, 3].map((at) => wall(12 + at * cos, 9 + at * sin, 2, 1, tilt));
    const whole = pathOf([wall(12, 9, 8, 1, tilt)], aim / 100, {});
    assertPath(pathOf(tiles, aim / 100, {}), whole, 1e-8);
  });
  await fc.assert(property, { seed: 2, numRuns: 200 });
});

Deno.test("within 1 cm of a square inside corner, the bullet goes back as one bounce", () => {
  for (const off of [0, 0.009, -0.009]) {
    const corner = [wall(10.5, 6, 1, 12), wall(8, 9.9 + off, 4, 1)];
    const hit = off < 0 ? [10 + off, 9.4 + off] : [10, 9.4];
    assertPath(pathOf(corner, 45, { bounces: 2 }), [[2, 1.4], hit, [0.6, 0]]);
  }
  assertPath(pathOf([hero(15.4)], 45, { bounces: 2 }), [[15.4, 1.4], [32, 18], [14, 0]]);
  const tilted = [wall(10, 2.4, 1, 6, 45), wall(10, 0.4, 1, 6, -45)];
  const tip = 11 - Math.SQRT1_2;
  assertPath(pathOf(tilted, 0, { bounces: 2 }), [[2, 1.4], [tip, 1.4], [0, 1.4]]);
});

Deno.test("further from an inside corner, it bounces twice", () => {
  const corner = [wall(10.5, 6, 1, 12), wall(8, 9.92, 4, 1)];
  const expected = [[2, 1.4], [10, 9.4], [9.98, 9.42], [0.56, 0]];
  assertPath(pathOf(corner, 45, { bounces: 3 }), expected);
});

Deno.test("on an outside corner the bisector is the normal, and beside it the face", () => {
  assertPath(pathOf([wall(11, 10.4, 2, 2)], 45, { bounces: 2 }), [[2, 1.4], [10, 9.4], [0.6, 0]]);
  assertPath(pathOf([wall(11, 0.7, 2, 1.4)], 0, { bounces: 2 }), [[2, 1.4], [10, 1.4], [10, 18]]);
  const beside = pathOf([wall(11, 10.395, 2, 2)], 45, { bounces: 2 });
  assertPath(beside, [[2, 1.4], [10, 9.4], [1.4, 18]]);
});

Deno.test("a grazing shot skims off a surface, or clears it by a hair", () => {
  const slope = Math.tan(radians(0.05));
  const skim = pathOf([wall(16, 0.695, 20, 1.39)], -0.05, { bounces: 2 });
  assertPath(skim, [[2, 1.4], [2 + 0.01 / slope, 1.39], [32, 1.38 + 30 * slope]], 1e-8);
  assertPath(pathOf([wall(16, 0.699, 20, 1.4)], 0, { bounces: 1 }), [[2, 1.4], [32, 1.4]]);
});

Deno.test("the thinnest wall stops the fastest bullet", () => {
  const path = pathOf([wall(10.005, 9, 0.01, 18)], 0, { bulletSpeed: 1000, bounces: 3 });
  assertPath(path, [[2, 1.4], [10, 1.4], [0, 1.4], [10, 1.4]]);
});

Deno.test("no bullet gets out of a pen of tilted, overlapping walls", async () => {
  const property = fc.property(fc.integer({ min: 3, max: 9 }), fc.nat(35999), (sides, aim) => {
    const pen = Array.from({ length: sides }, (_, side) => {
      const angle = side * 360 / sides;
      const [x, y] = [16 + 3 * Math.cos(radians(angle)), 9 + 3 * Math.sin(radians(angle))];
      return wall(x, y, 0.02, 11, angle);
    });
    const path = pathOf([hero(16, 8.5), ...pen], aim / 100, { bounces: 99, bulletSpeed: 300 });
    assert.equal(path.length, 100);
    assert.ok(path.every(([x, y]) => Math.hypot(x - 16, y - 9) < 6));
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});

Deno.test("a gun held against a wall fires into it, and the bullet comes back", () => {
  const level = room([hero(2), wall(2.45, 2, 0.1, 4), bandit(3)], { bounces: 2 });
  const { shots, scene } = ending(level, shot(0));
  assertPath(shots[0].path.map(({ x, y }) => [x, y]), [[2, 1.4], [2.4, 1.4], [0, 1.4]]);
  assert.deepEqual([scene.bandits, scene.hero.present], [1, false]);
  assertPath(pathOf([wall(2, 1.4, 0.2, 0.2)], 0, {}), [[2, 1.4], [2, 1.4]]);
});

Deno.test("crates and balls reflect the bullet", () => {
  assertPath(pathOf([crate(11, 1, 2, 2)], 0, { bounces: 2 }), [[2, 1.4], [10, 1.4], [0, 1.4]]);
  const stack = [crate(10.7, 0.7, 1.4, 1.4), crate(10.7, 2.1, 1.4, 1.4)];
  assertPath(pathOf(stack, 0, { bounces: 2 }), [[2, 1.4], [10, 1.4], [0, 1.4]]);
  const radius = 1.4 / (1 + Math.SQRT1_2);
  const x = 10 - radius * Math.SQRT1_2;
  assertPath(pathOf([ball(10, radius, radius)], 0, { bounces: 2 }), [[2, 1.4], [x, 1.4], [x, 18]]);
});

Deno.test("a falling bullet follows a parabola and keeps its speed at a bounce", () => {
  const part = 10 * Math.SQRT1_2;
  const landing = Math.sqrt(part * part + 2 * 9.81 * 1.4);
  const first = 2 + part * (part + landing) / 9.81;
  const path = pathOf([], 45, { bulletGravity: true, bulletSpeed: 10, bounces: 2 });
  assertPath(path, [[2, 1.4], [first, 0], [first + part * 2 * landing / 9.81, 0]]);
});
