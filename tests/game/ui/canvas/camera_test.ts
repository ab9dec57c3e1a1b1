import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  applyCamera,
  boxOnScreen,
  type Camera,
  fitted,
  revealing,
  toScreen,
  toWorld,
  zoomed,
} from "../../../../game/ui/canvas/camera.ts";
import { createViewport } from "../../../../game/ui/canvas/viewport.ts";

const SEEDED = { seed: 3 };
const SIZE = { width: 800, height: 600 };
const MARGINS = { top: 10, right: 20, bottom: 30, left: 40 };

const place = fc.integer({ min: -500, max: 500 });
const side = fc.integer({ min: 1, max: 128 });
const point = fc.record({ x: place, y: place });
const box = fc.record({ x: place, y: place, width: side, height: side });
const camera = fc.record({ scale: side, origin: point, yUp: fc.boolean(), turned: fc.boolean() });

function assertClose(actual: readonly number[], expected: readonly number[]): void {
  const close = actual.every((value, index) => Math.abs(value - expected[index]) < 1e-6);
  assert.ok(close, `${actual} is not ${expected}`);
}

Deno.test("y runs up the screen in a world that is y up", () => {
  const shown: Camera = { scale: 10, origin: { x: 100, y: 300 }, yUp: true };
  assert.deepEqual(toScreen(shown, [2, 3]), { x: 120, y: 270 });
  assert.deepEqual(
    boxOnScreen(shown, { x: 0, y: 0, width: 4, height: 2 }),
    { x: 100, y: 280, width: 40, height: 20 },
  );
});

Deno.test("a point comes back from the screen, and a zoom keeps its pivot still", async () => {
  await fc.assert(
    fc.property(camera, point, side, (before, pivot, scale) => {
      assertClose(toWorld(before, toScreen(before, [pivot.x, pivot.y])), [pivot.x, pivot.y]);
      assertClose(toWorld(zoomed(before, scale, pivot), pivot), toWorld(before, pivot));
    }),
    SEEDED,
  );
});

Deno.test("fitting and revealing bring all of a box between the margins", async () => {
  await fc.assert(
    fc.property(camera, box, fc.constantFrom(fitted, revealing), (before, wanted, move) => {
      const after = move(before, wanted, SIZE, MARGINS);
      const { x, y, width, height } = boxOnScreen(after, wanted);
      assert.ok(x > 39.99 && y > 9.99 && x + width < 780.01 && y + height < 570.01);
      const again = revealing(after, wanted, SIZE, MARGINS);
      assertClose([again.origin.x, again.origin.y], [after.origin.x, after.origin.y]);
    }),
    SEEDED,
  );
});

Deno.test("a box, and a pen, land where their points do, turned or not", async () => {
  await fc.assert(
    fc.property(camera, box, (shown, { x, y, width, height }) => {
      const [one, other] = [toScreen(shown, [x, y]), toScreen(shown, [x + width, y + height])];
      const seen = boxOnScreen(shown, { x, y, width, height });
      assertClose([seen.x, seen.y], [Math.min(one.x, other.x), Math.min(one.y, other.y)]);
      assertClose([seen.width, seen.height], [
        Math.abs(one.x - other.x),
        Math.abs(one.y - other.y),
      ]);
      let matrix;
      applyCamera({ transform: (...given) => matrix = given }, shown);
      const [a, b, c, d, e, f] = matrix;
      assertClose([a * x + c * y + e, b * x + d * y + f], [one.x, one.y]);
    }),
    SEEDED,
  );
});

Deno.test("a turn is clockwise: what lay to the right lies below", () => {
  const shown = { scale: 10, origin: { x: 100, y: 100 }, yUp: false, turned: true };
  assert.deepEqual(toScreen(shown, [2, 3]), { x: 70, y: 120 });
});

Deno.test("a slow pinch adds up, though each step is too small for a snapped scale", () => {
  const viewport = createViewport({
    whole: () => ({ scale: 10, origin: { x: 0, y: 0 }, yUp: false }),
    confine: (moved) => moved,
    minZoom: 1,
    maxScale: 50,
    snap: Math.floor,
  });
  for (let step = 0; step < 70; step++) viewport.zoomBy(1.01);
  assert.equal(viewport.camera.value.scale, 20);
  viewport.fit();
  viewport.zoomBy(1.5);
  assert.equal(viewport.camera.value.scale, 15);
});
