import assert from "node:assert/strict";
import { memoryUsage } from "node:process";
import type { Search } from "../../../game/core/search.ts";
import { drive } from "../../../game/level/drive.ts";
import { oneRun, openingOf, tryShot } from "../../../game/ricochet/trial.ts";
import { bandit, crate, hero, room } from "../../support/ricochet_rooms.ts";

/** Each shot nudges a heavy crate, so each builds a physics world and rests soon. */
function* shoot(count: number): Search<void> {
  const level = room([hero(2), crate(8, 3, 6, 6), bandit(20)], { bounces: 1 });
  const opening = yield* openingOf(level, oneRun());
  for (let fired = 0; fired < count; fired++) {
    const budget = oneRun();
    yield* tryShot(opening, fired % 3000, budget);
    assert.ok(budget.spent > 100, "the shot was not simulated");
  }
}

Deno.test("ten thousand simulated shots leave memory flat", async () => {
  // The engine's memory is outside the heap, and never shrinks.
  await drive(shoot(1000));
  const before = memoryUsage().external;
  await drive(shoot(10_000));
  const grown = (memoryUsage().external - before) / 2 ** 20;
  assert.ok(grown < 2, `${grown} MB`);
});
