import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  boxOnScreen,
  type Camera,
  fitted,
  revealing,
  toScreen,
  toWorld,
  zoomed,
} from "../../../editor/canvas/camera.ts";
import { createViewport } from "../../../editor/canvas/viewport.ts";

const SEEDED = { seed: 3 };
const SIZE = { width: 800, height: 600 };
const MARGINS = { top: 10, right: 20, bottom: 30, left: 40 };

const place = fc.integer({ min: -500, max: 500 });
const side = fc.integer({ min: 1, max: 128 });
const point = fc.record({ x: place, y: place });
const box = fc.record({ x: place, y: place, width: side, height: side });
const camera = fc.record({ scale: side, origin: point, yUp: fc.boolean() });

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

Deno.test("a level cannot be zoomed or panned out of sight, and fitting undoes both", () => {
  const bounds = { x: 0, y: 0, width: 10, height: 8 };
  const options = { bounds: () => bounds, yUp: false, maxFitScale: 50, maxScale: 100 };
  const viewport = createViewport(options);
  viewport.size.value = SIZE;
  const whole = viewport.camera.value;

  viewport.zoomBy(1000);
  assert.equal(viewport.camera.value.scale, 100);
  viewport.zoomBy(1e-6);
  assert.equal(viewport.zoom.value, 0.25);
  viewport.panBy(1e6, -1e6);
  const { x, y, height } = boxOnScreen(viewport.camera.value, bounds);
  assert.ok(x < SIZE.width && y + height > 0);
  viewport.fit();
  assert.deepEqual(viewport.camera.value, whole);
});
