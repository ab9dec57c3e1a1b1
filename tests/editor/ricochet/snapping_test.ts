import assert from "node:assert/strict";
import * as fc from "fast-check";
import { levelOfShape, TEMPLATES } from "../../../editor/ricochet/templates.ts";
import { copyThings, thingsIn } from "../../../editor/ricochet/model/clipboard.ts";
import { snapThings, solidsOf } from "../../../editor/ricochet/model/snapping.ts";
import { mirrored, resized, turned } from "../../../editor/ricochet/model/transforms.ts";
import { finish } from "../../../game/core/search.ts";
import format from "../../../game/ricochet/level.ts";
import { cornersOf, gapBetween, shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import solver from "../../../game/ricochet/solver.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import { ball, bandit, crate, room, wall } from "../../support/ricochet/rooms.ts";

function snapped(thing: Thing, ...others: Thing[]): Thing {
  return snapThings([thing], { grid: true, solids: solidsOf(room([]), others), reach: 0.3 })[0];
}

Deno.test("things snap to the grid, and are stood on what they are dropped in or near", () => {
  assert.deepEqual(snapped(crate(5.1, 9.2, 0.6, 0.6)), crate(5.05, 9.3, 0.6, 0.6));
  assert.deepEqual(snapped(bandit(5.1, 0.2)), bandit(5));
  assert.deepEqual(snapped(bandit(5, 4.4), wall(5, 3, 4, 0.66)), bandit(5, 4.23));
  assert.deepEqual(snapped(crate(6.1, 0.6), wall(5, 2, 0.9, 4)), crate(5.95, 0.5));
  assert.deepEqual(snapped(wall(5, 2, 4, 1), wall(5, 2, 1, 4)), wall(5, 2, 4, 1));
  const ramp = wall(10, 5, 8, 0.5, 20);
  assert.ok(
    Math.abs(gapBetween(shapeOf(ramp), shapeOf(snapped(ball(10, 5.7), ramp))).size) < 0.001,
  );
});

Deno.test("resizing leaves the opposite corner where it was, at any angle", async () => {
  const length = fc.integer({ min: 1, max: 200 }).map((tenths) => tenths / 10);
  const property = fc.property(fc.nat(359), length, length, (angle, w, h) => {
    const before = wall(10, 10, 3, 1, angle);
    const [was, is] = [before, resized(before, { x: 1, y: 1 }, w, h)].map((box) =>
      cornersOf(shapeOf(box))[0]
    );
    assert.ok(Math.hypot(was.x - is.x, was.y - is.y) < 0.001);
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("a group turns about the mean of its centres, and mirrors about its middle", () => {
  const pair = [wall(4, 5, 2, 1), ball(8.5, 5)];
  assert.deepEqual(turned(pair, 90), [wall(6.25, 2.75, 2, 1, 90), ball(6.25, 7.25)]);
  assert.deepEqual(mirrored([wall(4, 5, 2, 1, 30)]), [wall(4, 5, 2, 1, -30)]);
  assert.deepEqual(mirrored(pair), [wall(8, 5, 2, 1), ball(3.5, 5)]);
});

Deno.test("only well-formed things are pasted", () => {
  const text = copyThings([crate(1, 2), bandit(3)])!;
  assert.deepEqual(thingsIn(text), [crate(1, 2), bandit(3)]);
  for (const bad of ["", "AB", text.replace("crate", "cow"), text.replace('"w":1', '"w":-1')]) {
    assert.equal(thingsIn(bad), undefined);
  }
});

Deno.test("every template but the blank one is sound and winnable", () => {
  const shape = levelOfShape([[true, false, true], [true, true, true]]);
  for (const level of [...TEMPLATES.slice(1).map(({ level }) => level), shape]) {
    assert.deepEqual([...format.problems(level), ...finish(solver.inspect!(level))], []);
    assert.equal(finish(solver.solve(level, 1)).verdict, "winnable");
  }
});
