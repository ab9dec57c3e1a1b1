import assert from "node:assert/strict";
import { countsInMemory } from "../../../server/storage/counts_in_memory.ts";
import { meterFor } from "../../../server/storage/sql/quota.ts";

const waits = (meter, sender, times) => Array.fromAsync(times, (now) => meter.wait(sender, 1, now));

Deno.test("the limit's minute slides, and a refusal is not counted", async () => {
  const meter = meterFor(countsInMemory(), { name: "writes", limit: 2, windowMs: 60_000 });
  const taken = await Array.fromAsync([0, 30_000, 45_000], (now) => meter.take("a", 1, now));
  assert.deepEqual(taken, [0, 0, 15]);
  assert.deepEqual(await waits(meter, "a", [30_000, 59_999, 60_000]), [30, 1, 0]);
  await meter.take("a", 1, 60_000);
  assert.deepEqual(await waits(meter, "a", [60_000]), [30]);
  assert.deepEqual(await waits(meter, "b", [60_000]), [0]);
});

Deno.test("an address's day ends a day after its first write", async () => {
  const day = 86_400_000;
  const meter = meterFor(countsInMemory(), {
    name: "bytes",
    limit: 100,
    windowMs: day,
    fixed: true,
  });
  await meter.take("a", 99, 0);
  await meter.take("a", 1, day / 2);
  assert.deepEqual(await waits(meter, "a", [day / 2, day - 1, day]), [43_200, 1, 0]);
  assert.equal(await meter.take("a", 100, day), 0);
});
