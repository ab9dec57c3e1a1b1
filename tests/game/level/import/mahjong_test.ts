import assert from "node:assert/strict";
import { bytesOf, importOf, refusalOf } from "../../../support/files.ts";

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

function kyodai(credit: string, ones: number[]): string {
  const digits = Array.from({ length: 3400 }, (_, index) => Number(ones.includes(index)));
  return `Kyodai 6.0\r\n${credit}\r\n${digits.join("")}\r\n`;
}

Deno.test("a KMahjongg layout gives its bottom layer, trimmed, odd count and all", async () => {
  for (const text of [LAYOUT, LAYOUT.slice(1).replaceAll("\n", "\r\n")]) {
    const { level, leftOut } = await importOf(text);
    assert.deepEqual([level.board, level.title, level.author], [["??", "?."], "Steps", "Ana"]);
    assert.deepEqual(leftOut, ["1 tile above the bottom layer."]);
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

Deno.test("refuses a layout that is cut off, garbled or of another version", async () => {
  assert.match(await refusalOf(importOf(LAYOUT.slice(0, 90))), /cut off/);
  assert.match(await refusalOf(importOf(kyodai("A by B", []).slice(0, 400))), /cut off/);
  assert.match(await refusalOf(importOf(LAYOUT.replace("..12.12.", "..12.12.."))), /^Line 10/);
  assert.match(await refusalOf(importOf(LAYOUT.replace("1.1", "2.0"))), /"2\.0".*1\.0, 1\.1/);
});
