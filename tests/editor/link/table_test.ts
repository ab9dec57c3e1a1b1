import assert from "node:assert/strict";
import { createHistory } from "../../../editor/document/history.ts";
import { setFace, tableOf } from "../../../editor/link/table/table.ts";
import { writeLevel } from "../../../game/level/write.ts";
import { facesLevel } from "../../../game/link/own_levels.ts";

/** A PNG of one pixel, padded to about this many characters. */
function pictureOf(length) {
  const header = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01";
  return `data:image/png;base64,${btoa(header.padEnd(length * 0.75, "x"))}`;
}

function open(...lengths) {
  const faces = lengths.map((length, index) => ({ text: `n${index}`, picture: pictureOf(length) }));
  const { present: level, record } = createHistory(facesLevel(faces));
  return tableOf({ level, edit: (changes) => record({ ...level.value, ...changes }) });
}

Deno.test("a picture that would take a level past its limit is refused, and a smaller one is not", async () => {
  const table = open(1_900_000);
  const add = (length) =>
    setFace(table, { row: 1, side: 0 }, { text: "new", picture: pictureOf(length) });
  assert.deepEqual([add(200_000), table.rows.value.length], [false, 1]);
  assert.deepEqual([add(100_000), table.rows.value.length], [true, 2]);
  assert.match(await writeLevel(table.host.level.value), /"new"/);
});

Deno.test("a level that came near its limit can still be made smaller", () => {
  const table = open(2_060_000, 20_000);
  assert.equal(setFace(table, { row: 1, side: 0 }, "a word"), true);
  assert.equal(table.rows.value[1][0], "a word");
});
