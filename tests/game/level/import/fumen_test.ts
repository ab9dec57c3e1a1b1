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
    "The pages from 2 on, where the field is redrawn.",
  ]);
});

Deno.test("a quiz keeps its queue past the pieces that its pages play", async () => {
  const quiz = encoder.encode([{ field: WELL, comment: "#Q=[](I)OLJ;Go", operation: flat(0) }]);
  const { level } = await importOf(quiz);
  assert.deepEqual([level.pieces, level.goal, level.title], ["IOLJ", "clear", "Go"]);
});

Deno.test("a supply too short to clear the field asks for the lines that it can fill", async () => {
  const { level } = await importOf(encoder.encode([{ field: WELL, comment: "#Q=[](I)O" }]));
  assert.deepEqual([level.goal, level.lines], ["lines", 1]);
});

Deno.test("starts after title pages, and stops where the field is redrawn", async () => {
  const { level } = await importOf(encoder.encode([
    { comment: "Lesson" },
    { field: WELL, comment: "Now", operation: flat(0) },
    { field: Field.create("XXXXXX____"), operation: flat(0) },
  ]));
  assert.deepEqual(
    [level.title, level.board, level.pieces, level.lines],
    ["Lesson", ["LL........", "######...."], "I", 1],
  );
});

Deno.test("a + that an address made a space is read as a +", async () => {
  const diagrams = Array.from(
    { length: 200 },
    (_, n) =>
      encoder.encode([{
        field: WELL,
        comment: `Try ${(n * 7919).toString(36)}, ${(n * 104_729).toString(36)}`,
      }]),
  ).filter((diagram) => diagram.includes("+"));
  assert(diagrams.length > 5);
  for (const diagram of diagrams) {
    const { level } = await importOf(diagram);
    for (const space of [" ", "%20"]) {
      const spaced = `See ${diagram.replaceAll("+", space)} and tell me`;
      assert.deepEqual((await importOf(spaced)).level, level);
    }
  }
});

Deno.test("a field as solvers write it is a Blocks level", async () => {
  const fields = [
    "2\nXX____XXXX\nXXX___XXXX\n",
    "__________\nxx____xxxx\nxxx___xxxx",
    "|##....####|\n|###...####|\n+----------+",
    "|GG    GGGG|\n|GGG   GGGG|",
    "X X _ _ _ _ X X X X\nX X X _ _ _ X X X X",
    "XX....XXXX\nXXX...XXXX",
  ];
  for (const field of fields) {
    const { level, leftOut } = await importOf(field);
    assert.deepEqual(
      [level.game, level.goal, level.board, leftOut],
      ["blocks", "clear", ["##....####", "###...####"], []],
      field,
    );
  }
  const { level, leftOut } = await importOf("Opener\n4\nLLL____JJJ\nI, O");
  assert.deepEqual(
    [level.title, level.board, level.pieces, leftOut],
    ["Opener", ["LLL....JJJ"], "IO", ["The height to clear, 4."]],
  );
  for (const picture of [".XX....XX.\nXXXXXXXXXX\n....XX....", "##########\n#..OO..XX#"]) {
    assert.equal((await importOf(picture)).level.game, "link");
  }
});

Deno.test("refuses a fumen that is cut off, too long or too old", async () => {
  assert.match(await refusalOf(importOf(DIAGRAM.slice(0, -1))), /cut off/);
  assert.match(await refusalOf(importOf("v115@")), /cut off/);
  assert.match(await refusalOf(importOf(`v115@${"A".repeat(16_001)}`)), /limit is 16,000/);
  assert.match(await refusalOf(importOf("v105@7eEf")), /v105.*v115/);
});
