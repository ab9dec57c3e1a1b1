import assert from "node:assert/strict";

import type { Search } from "../../../game/core/search.ts";
import { drive } from "../../../game/level/drive.ts";
import { loadPhysics } from "../../../game/ricochet/physics/physics.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { oneRun, openingOf, tryShot } from "../../../game/ricochet/search/trial.ts";

/** Each shot nudges a heavy crate, so each builds a physics world and rests soon. */
function* shoot(level: RicochetLevel, count: number): Search<void> {
  const opening = yield* openingOf(level, oneRun());
  for (let fired = 0; fired < count; fired++) {
    const budget = oneRun();
    yield* tryShot(opening, fired % 3000, budget);
    assert.ok(budget.spent > 100, "the shot was not simulated");
  }
}

/** The engine keeps its memory to itself, so it is caught as the engine is loaded. */
async function loadEngine(): Promise<WebAssembly.Memory> {
  const { instantiate } = WebAssembly;
  let exported: unknown[] = [];
  WebAssembly.instantiate = (async (bytes: BufferSource, imports: WebAssembly.Imports) => {
    const made = await instantiate(bytes, imports);
    exported = Object.values(made.instance.exports);
    return made;
  }) as typeof instantiate;
  await loadPhysics();
  WebAssembly.instantiate = instantiate;
  return exported.find((item) => item instanceof WebAssembly.Memory)!;
}

Deno.test("two thousand simulated shots leave the engine's memory flat", async () => {
  const memory = await loadEngine();
  // Imported only now, because it would load the engine itself.
  const { bandit, crate, hero, room } = await import("../../support/ricochet/rooms.ts");
  const level = room([hero(2), crate(8, 3, 6, 6), bandit(20)], { bounces: 1 });
  await drive(shoot(level, 500));
  const before = memory.buffer.byteLength;
  await drive(shoot(level, 2000));
  const grown = (memory.buffer.byteLength - before) / 2 ** 20;
  assert.ok(grown < 0.4, `${grown} MB`);
});
