import assert from "node:assert/strict";
import { createViewport, viewportActions } from "../../../editor/canvas/viewport.ts";
import { boxOnScreen } from "../../../game/ui/canvas/camera.ts";
import { runKey } from "../../../game/ui/input/actions.ts";

const SIZE = { width: 800, height: 600 };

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

Deno.test("the zoom keys work with Ctrl and without", () => {
  const bounds = () => ({ x: 0, y: 0, width: 10, height: 8 });
  const viewport = createViewport({ bounds, yUp: true, maxFitScale: 50, maxScale: 500 });
  viewport.resize(SIZE);
  for (const ctrlKey of [false, true]) {
    const zooms = ["+", "=", "-", "0"].map((key) => {
      runKey(viewportActions(viewport), { key, ctrlKey, preventDefault() {} });
      return viewport.zoom.value.toFixed(2);
    });
    assert.deepEqual(zooms, ["1.40", "1.96", "1.40", "1.00"]);
  }
});
