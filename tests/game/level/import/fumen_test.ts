import assert from "node:assert/strict";
import { type EncodePage, encoder, Field } from "tetris-fumen";
import { importOf, refusalOf } from "../../../support/files.ts";

const WELL = Field.create("LL________" + "XXXXXX____");
const flat = (y: number): EncodePage["operation"] => ({ type: "I", rotation: "spawn", x: 7, y });

const DIAGRAM = encoder.encode([
  { field: WELL, comment: "Fill the gap", operation: flat(9), flags: { lock: false } },
  { operation: flat(0) },
  { operation: { type: "O", rotation: "spawn", x: 4, y: 0 } },
]);

Deno.test("takes the first field, the pieces played and the lines they clear", async () => {
  const inLinks = [
    `https://fumen.example/?a=1&d=${DIAGRAM}&b=2`,
    `?${encodeURIComponent(DIAGRAM)}`,
  ];
  for (const text of [DIAGRAM, `Try ${DIAGRAM} today`, DIAGRAM.replace("v", "m"), ...inLinks]) {
    const { level, leftOut } = await importOf(text);
    assert.deepEqual(
      [level.game, level.title, level.board, level.pieces, level.goal, level.lines, leftOut],
      ["blocks", "Fill the gap", ["LL........", "######...."], "IO", "lines", 1, []],
    );
  }
});

Deno.test("a quiz gives the supply where no page plays a piece", async () => {
  const { level } = await importOf(encoder.encode([{ field: WELL, comment: "#Q=[S](T)IZ" }]));
  assert.deepEqual([level.pieces, level.goal, level.title], ["STIZ", "clear", "Untitled"]);
});

Deno.test("a tall field makes a tall level, and what is lost is listed", async () => {
  const tall = Field.create("X_________".repeat(23), "XXXXXXXXX_");
  const { level, leftOut } = await importOf(encoder.encode([{ field: tall }, { field: WELL }]));
  assert.deepEqual([level.size, level.pieces], [[10, 23], undefined]);
  assert.deepEqual(leftOut, [
    "The garbage row under the floor.",
    "Changes to the field on later pages.",
  ]);
});

Deno.test("refuses a fumen that is cut off, too long or too old", async () => {
  assert.match(await refusalOf(importOf(DIAGRAM.slice(0, -1))), /cut off/);
  assert.match(await refusalOf(importOf("v115@")), /cut off/);
  assert.match(await refusalOf(importOf(`v115@${"A".repeat(16_001)}`)), /limit is 16,000/);
  assert.match(await refusalOf(importOf("v105@7eEf")), /v105.*v115/);
});
