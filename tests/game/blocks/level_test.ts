import assert from "node:assert/strict";
import { BLANK_LEVEL } from "../../../game/blocks/blank.ts";
import format from "../../../game/blocks/level.ts";
import type { BlocksLevel } from "../../../game/blocks/types.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { blocksLevel } from "../../support/grids/blocks.ts";

Deno.test("a file that gives no field is the blank level", async () => {
  assert.deepEqual((await levelFrom({ game: "blocks" })).level, BLANK_LEVEL);
});

Deno.test("what does not fit the field is refused by name", async () => {
  const refused = {
    "board[0]": { size: [4, 8], board: ["#####"] },
    "board": { size: [4, 8], board: Array(9).fill("#...") },
    "garbageRows": { size: [4, 8], board: ["#..."], garbageRows: 8 },
    "size[0]": { size: [31, 20] },
    "pieces": { pieces: "TX" },
  };
  for (const [path, fields] of Object.entries(refused)) {
    await assert.rejects(levelFrom({ game: "blocks", ...fields }), { name: "Refusal", path });
  }
});

Deno.test("each problem is found alone, and its fix removes it", () => {
  const cases: [string, Partial<BlocksLevel>][] = [
    ["error blocks.nothingToClear", { goal: "clear", board: [".........."] }],
    ["warning blocks.fullRows", { board: ["##########", "#........."] }],
    ["warning blocks.shortSupply", { pieces: "IO", lines: 1 }],
    ["warning blocks.luckyGarbage", { pieces: "IOT", lines: 1, garbageRows: 1 }],
    ["warning blocks.shortClock", { timeLimit: 30 }],
    ["warning blocks.tooLong", { size: [30, 40], lines: 10_000 }],
    ["warning blocks.tooLong", { size: [30, 40], lines: 1000 }],
    ["warning blocks.tooLong", { size: [6, 20], lines: 10_000 }],
  ];
  for (const [expected, fields] of cases) {
    const found = format.problems(blocksLevel(fields));
    assert.deepEqual(found.map(({ severity, message }) => `${severity} ${message.key}`), [
      expected,
    ]);
    assert.deepEqual(format.problems(blocksLevel({ ...fields, ...found[0].fix!.changes })), []);
  }
  assert.deepEqual(format.problems(blocksLevel({ goal: "clear", garbageRows: 1 })), []);
});

Deno.test("a supply too short for the goal lowers the goal to what it could clear", () => {
  const [{ fix }] = format.problems(
    blocksLevel({ pieces: "T", board: ["###...####", "####.#####"] }),
  );
  assert.deepEqual(fix!.changes, { lines: 2 });
});
