import assert from "node:assert/strict";
import { bytesOf, importedPack, importOf, refusalOf } from "../../../support/files.ts";

const LAYOUT = `kmahjongg-layout-v1.1
# name: Steps
# by: Ana
w8
h6
d2
# Level 0
........
........
..12.12.
..43.43.
...12...
...43...
# Level 1
........
........
..12....
..43....
........
........
`;

const HALF_STEPS = "Half steps: tiles between two cells moved up or left.";

function kyodai(credit: string, ones: number[]): string {
  const digits = Array.from({ length: 3400 }, (_, index) => Number(ones.includes(index)));
  return `Kyodai 6.0\r\n${credit}\r\n${digits.join("")}\r\n`;
}

Deno.test("a KMahjongg layout gives its bottom layer, trimmed, odd count and all", async () => {
  for (const text of [LAYOUT, LAYOUT.slice(1).replaceAll("\n", "\r\n")]) {
    const { level, leftOut } = await importOf(text);
    assert.deepEqual([level.board, level.title, level.author], [["??", "?."], "Steps", "Ana"]);
    assert.deepEqual(leftOut, ["1 tile above the bottom layer.", HALF_STEPS]);
  }
});

Deno.test("version 1.0 is 32 by 16", async () => {
  const rows = Array<string>(80).fill(".".repeat(32));
  rows[14] = rows[16] = `12${".".repeat(28)}12`;
  const { level } = await importOf(`kmahjongg-layout-v1.0\n${rows.join("\n")}`);
  assert.deepEqual(level.board, [`?${".".repeat(14)}?`]);
});

Deno.test("a Kyodai layout, in UTF-8 or Windows-1252", async () => {
  const text = kyodai("Side by side by Éé", [34 * 4 + 3, 34 * 7 + 7, 680]);
  for (const input of [new TextEncoder().encode(text), bytesOf(text)]) {
    const { level } = await importOf(input);
    assert.deepEqual([level.board, level.title, level.author], [
      ["?..", "..?"],
      "Side by side",
      "Éé",
    ]);
  }
});

Deno.test("Kyodai's category is no part of the author", async () => {
  const { level, leftOut } = await importOf(kyodai("Owl by Ana Li :: Birds", [0, 2]));
  assert.deepEqual([level.title, level.author, leftOut], ["Owl", "Ana Li", [
    "The category “Birds”.",
  ]]);
  assert.equal((await importOf(kyodai("Owl :: Made by hand", [0, 2]))).level.title, "Owl");
});

Deno.test("a .mah board reads as the same .layout does, and several make a pack", async () => {
  const map = [[1, [[2, 2]]], [0, [[2, [2, 5]], [4, 3]]]];
  const steps = { name: "Steps", by: "Ana", map };
  assert.deepEqual(await importOf({ mah: "1.0", boards: [steps] }), await importOf(LAYOUT));
  const runs = { name: "Runs", cat: "Lines", map: [[0, [[0, [[0, 3], 8]]]]] };
  const { boards, leftOut } = await importedPack(
    JSON.stringify({ mah: "1.0", boards: [runs, steps] }),
  );
  assert.deepEqual(boards, [["Runs", ["???.?"]], ["Steps", ["??", "?."]]]);
  assert.equal(leftOut[0], "Runs: The category “Lines”.");
  const broken = (xs: unknown) =>
    refusalOf(importOf({ mah: "1.0", boards: [{ map: [[0, [[0, xs]]]] }] }));
  assert.match(await broken([[0, 1e9]]), /^boards\[0\]\.map.*1000000000/);
  assert.match(await broken([[0, 65]]), /64 × 64/);
});

Deno.test("refuses a layout that is cut off, garbled or of another version", async () => {
  assert.match(await refusalOf(importOf(LAYOUT.slice(0, 90))), /cut off/);
  assert.match(await refusalOf(importOf(kyodai("A by B", []).slice(0, 400))), /cut off/);
  assert.match(await refusalOf(importOf(LAYOUT.replace("..12.12.", "..12.12.."))), /^Line 10/);
  assert.match(await refusalOf(importOf(LAYOUT.replace("1.1", "2.0"))), /"2\.0".*1\.0, 1\.1/);
});
