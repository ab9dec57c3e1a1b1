import assert from "node:assert/strict";
import { randomBelow, seededRandom, shuffled } from "../../../game/core/random.ts";

Deno.test("the sequences that stored replays depend on are frozen", () => {
  const first = (random) => [0, 1, 2].map(() => randomBelow(random, 1_000_000));
  assert.deepEqual([first(seededRandom(0)), first(seededRandom(7)), first(seededRandom(7, 1))], [
    [392125, 850593, 684420],
    [472864, 685902, 689366],
    [977211, 561402, 417451],
  ]);
});

Deno.test("every order of a shuffle is about as likely, from seeds in a row", () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = shuffled(seededRandom(seed), [1, 2, 3, 4]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  assert.equal(counts.size, 24);
  for (const count of counts.values()) assert.ok(Math.abs(count - 1000) < 125, `${count}`);
});
