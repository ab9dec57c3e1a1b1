import assert from "node:assert/strict";
import { createSpriteCache } from "../../../../game/ui/canvas/sprites.ts";

function watchedCache(limits) {
  const cache = createSpriteCache(limits);
  const log = [];
  const ask = (scale, key) =>
    cache(scale)(key, () => {
      log.push(`+${key}${scale}`);
      return { close: () => log.push(`-${key}${scale}`) };
    });
  return { ask, log };
}

Deno.test("a sprite is made once, and the scale that was used longest ago is freed", () => {
  const { ask, log } = watchedCache({ scales: 2 });
  const first = ask(1, "a");
  ask(2, "a");
  assert.equal(ask(1, "a"), first);
  ask(3, "a");
  ask(1, "a");
  assert.deepEqual(log, ["+a1", "+a2", "-a2", "+a3"]);
});

Deno.test("a scale that is full frees its sprites, but not the new one", () => {
  const { ask, log } = watchedCache({ perScale: 2 });
  for (const key of "abcca") ask(1, key);
  assert.deepEqual(log, ["+a1", "+b1", "+c1", "-a1", "-b1", "+a1"]);
});
