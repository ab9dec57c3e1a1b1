import assert from "node:assert/strict";
import type { BlocksLevel } from "../../../game/blocks/types.ts";
import { playBlocks } from "../../support/grids/blocks.ts";

/** The spin and points of each piece locked, drops aside. */
function awards(fields: Partial<BlocksLevel>, script: string): string[] {
  return playBlocks(fields, script).state.events.flatMap((event) =>
    event.type === "lock" ? `${event.award.spin} ${event.award.points}` : []
  );
}

const SLOT = ["####......", "###...####", "####.#####"];

Deno.test("a T-spin with both front corners filled is no mini", () => {
  assert.deepEqual(awards({ board: SLOT, pieces: "T" }, "cw soft*30 cw hard"), ["full 1200"]);
});

Deno.test("a T-spin with a front corner open is a mini", () => {
  const level = { board: [".#########"], pieces: "T" };
  assert.deepEqual(awards(level, "left*3 soft*30 cw hard"), ["mini 200"]);
});

Deno.test("the last kick makes a full T-spin of one with a front corner open", () => {
  const board = ["####......", "###.......", "###.######", "###..#####", "###..#####"];
  assert.deepEqual(awards({ board, pieces: "T" }, "right soft*30 left cw hard"), ["full 1200"]);
});

Deno.test("a T that last slid or fell is no spin, but a blocked move changes nothing", () => {
  const level = { board: SLOT, pieces: "T" };
  assert.deepEqual(awards(level, "cw hard"), ["none 100"]);
  assert.deepEqual(awards(level, "cw soft*30 cw left soft @600"), ["full 1200"]);
});

Deno.test("back to back adds half, a combo 50 a step, and both are times the level", () => {
  const level = { board: Array(13).fill("#####.####"), pieces: "IIII", startLevel: 2 };
  assert.deepEqual(awards(level, "cw hard cw hard cw hard cw hard"), [
    `none ${800 * 2}`,
    `none ${(1200 + 50) * 2}`,
    `none ${(1200 + 100) * 2}`,
    `none ${(100 + 150) * 3}`,
  ]);
});

Deno.test("a piece that clears nothing ends a combo, but not back to back", () => {
  const level = { board: Array(8).fill("#####.####"), pieces: "IOI" };
  assert.deepEqual(awards(level, "cw hard left*4 hard cw hard"), [
    "none 800",
    "none 0",
    "none 1200",
  ]);
});

Deno.test("drops give 1 and 2 a row at any level", () => {
  assert.equal(playBlocks({ pieces: "OO", startLevel: 7 }, "soft*5 hard").state.score, 5 + 30);
});
