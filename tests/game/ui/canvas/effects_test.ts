import assert from "node:assert/strict";
import { createEffects, drawEffects } from "../../../../game/ui/canvas/effects.ts";

const progressOf = ({ playing }) => [...playing.values()].map(({ progress }) => progress);

Deno.test("an effect runs from its first frame, and asks for no frame once it has ended", () => {
  const effects = createEffects({ isCalm: () => false });
  assert.equal(effects.advance(0), false);
  effects.add({ ms: 100 });
  effects.add({ ms: 100, delay: 50 });
  const frames = [1000, 1025, 1025, 1100, 1150].map((now) => [
    effects.advance(now),
    ...progressOf(effects),
  ]);
  assert.deepEqual(frames, [[true, 0, 0], [true, 0.25, 0], [true, 0.25, 0], [true, 0.5], [false]]);
});

Deno.test("an effect replaces the one of its key, and the oldest give way to the newest", () => {
  const effects = createEffects({ most: 2, isCalm: () => false });
  const lengths = () => [...effects.playing.values()].map(({ effect }) => effect.ms);
  effects.add({ ms: 1 }, 0);
  effects.add({ ms: 2 }, 0);
  assert.deepEqual(lengths(), [2]);
  effects.add({ ms: 3 });
  effects.add({ ms: 4 });
  assert.deepEqual(lengths(), [3, 4]);
});

Deno.test("reduced motion plays only what is essential, and tells it to keep still", () => {
  let calm = true;
  const effects = createEffects({ isCalm: () => calm });
  const drawn = [];
  const draw = (_pen, ...rest) => drawn.push(rest);
  effects.add({ ms: 100, draw });
  effects.add({ ms: 100, draw, essential: true });
  effects.advance(0);
  calm = false;
  effects.add({ ms: 100, draw });
  effects.advance(50);
  drawEffects({ save() {}, restore() {} }, effects, "frame");
  assert.deepEqual(drawn, [["frame", 0.5, true], ["frame", 0, false]]);
});
