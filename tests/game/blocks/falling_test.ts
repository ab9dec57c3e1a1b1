import assert from "node:assert/strict";
import * as fc from "fast-check";
import { stepsPerRow } from "../../../game/blocks/field/falling.ts";
import { type BlocksRun, playBlocks, playOn } from "../../support/grids/blocks.ts";

function hasLocked({ state }: BlocksRun): boolean {
  return state.taken > 1;
}

/** Makes the moves in turn, one every `gap` ms, and gives the time by which the piece has locked. */
function lockTime(run: BlocksRun, moves: string[], gap: number): number {
  for (let count = 0; count < 5000 && !hasLocked(run); count++) {
    playOn(run, `@${run.state.time + gap}`);
    if (!hasLocked(run)) playOn(run, moves[count % moves.length]);
  }
  return hasLocked(run) ? run.state.time : Infinity;
}

Deno.test("a row takes as long as the formula says, and the speed never turns back", () => {
  for (let level = 1; level <= 20; level++) {
    const seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1);
    assert.ok(Math.abs(stepsPerRow(level) / 60 / seconds - 1) < 1e-12);
  }
  assert.ok(stepsPerRow(500) > 0 && stepsPerRow(500) < 1 / 44);
  const row = (startLevel: number, time: number): number =>
    playBlocks({ pieces: "O", startLevel }, `@${time}`).state.falling.piece.y;
  assert.deepEqual([row(1, 999), row(1, 1000), row(1, 5000)], [20, 19, 15]);
  assert.deepEqual([row(5, 3600), row(20, 17)], [10, 0]);
});

Deno.test("a piece locks 500 ms after it lands, by gravity or by soft drop", () => {
  for (const [script, landing] of [["", 20_000], ["@1000 soft*19", 1000]] as const) {
    const run = playBlocks({ pieces: "OO" }, script);
    assert.ok(!hasLocked(playOn(run, `@${landing + 499}`)));
    assert.ok(hasLocked(playOn(run, `@${landing + 500}`)));
  }
});

Deno.test("moves restart the delay 15 times, and blocked ones never", () => {
  const landed = (script = ""): BlocksRun => playBlocks({ pieces: "OO" }, `soft*20 ${script}`);
  assert.equal(lockTime(landed(), ["left", "right"], 100), 15 * 100 + 500);
  assert.equal(lockTime(landed("left*4"), ["left", "soft"], 100), 500);
});

Deno.test("restarts are counted anew on a new lowest row", () => {
  const script = `soft*20 ${"left right ".repeat(8)} @400 right*2 soft`;
  const run = playBlocks({ pieces: "OO", board: ["######...."] }, script);
  assert.equal(lockTime(run, ["right", "left"], 100), 400 + 15 * 100 + 500);
});

Deno.test("turning against a wall or the floor does not stall the fall", () => {
  for (const kind of "IJLOSTZ") {
    for (const moves of [["cw left"], ["ccw left"], ["cw left", "ccw left"]]) {
      for (const gap of [50, 450]) {
        const time = lockTime(playBlocks({ pieces: kind + kind, size: [10, 8] }), moves, gap);
        assert.ok(time < 40_000, `${kind} ${moves} ${gap}: ${time}`);
      }
    }
  }
});

Deno.test("nor do kicks that would lift a piece as fast as it falls", () => {
  const board = [".#....", ".#....", ".#....", ".##...", "####..", "####.#"];
  const run = playBlocks({ pieces: "IO", size: [6, 10], board });
  assert.ok(lockTime(run, ["cw right"], 50) < 20_000);
});

Deno.test("it makes no difference how time is cut up", async () => {
  const cuts = fc.array(fc.integer({ min: 0, max: 30_000 }));
  await fc.assert(
    fc.property(cuts, fc.integer({ min: 1, max: 20 }), (times, startLevel) => {
      const script = times.toSorted((a, b) => a - b).map((time) => `@${time}`).join(" ");
      const [cut, whole] = [script, ""].map((before) => ({
        ...playBlocks({ startLevel }, `${before} @30000`).state,
        supply: undefined,
      }));
      assert.deepEqual(cut, whole);
    }),
    { seed: 1, numRuns: 40 },
  );
});
