import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { openAnything, openFile } from "../../../game/level/open.ts";
import { fuzz } from "../../fuzz/fuzz.ts";
import { importOf, LINK, refusalOf } from "../../support/files.ts";

Deno.test("tells the kind by content, whatever the file is called", async () => {
  const kindOf = async (data: object): Promise<string> =>
    (await openFile(new File([JSON.stringify(data)], "map.csv"))).kind;
  assert.equal(await kindOf(LINK), "level");
  assert.equal(await kindOf({ ...LINK, layers: [], levels: [], level: 1, moves: 2 }), "level");
  assert.equal(await kindOf({ levels: [LINK] }), "pack");
  assert.equal(await kindOf({ game: "link", levels: [LINK] }), "pack");
  assert.equal(await kindOf({ level: LINK, moves: [] }), "replay");
});

Deno.test("an import without a title takes its file's name", async () => {
  const { level } = await importOf("1,1", { fileName: "maps/v1.2 <b>.csv" });
  assert.equal(level.title, "v1.2 <b>");
});

Deno.test("a pack may be larger than a level", async () => {
  const padding = " ".repeat(LIMITS.levelBytes);
  assert.equal((await openAnything(JSON.stringify({ levels: [LINK] }) + padding)).kind, "pack");
  assert.match(await refusalOf(openAnything(JSON.stringify(LINK) + padding)), /than 2 MB/);
});

Deno.test("a file past every limit is refused unread", async () => {
  const file = new File([new Uint8Array(LIMITS.packBytes + 1)], "big.json");
  file.arrayBuffer = () => assert.fail("The file was read");
  assert.match(await refusalOf(openFile(file)), /16 MB/);
});

Deno.test("what is no level is not mistaken for a grid", async () => {
  for (const text of ["hello", "not a level", "Hello, world", "Dear Ana,\nsee you soon.\nLi"]) {
    assert.match(await refusalOf(openAnything(text)), /not a level, pack/, text);
  }
  assert.match(await refusalOf(openAnything(JSON.stringify(LINK).slice(1))), /^Line 1/);
});

Deno.test("a file that is no level is named for what it is", async () => {
  const cases: [object, RegExp][] = [
    [{ format: 1, kind: "linkshot-progress", bests: {}, unfinished: [] }, /progress.*in the game/],
    [{ format: 1, editKeys: { a: "b" } }, /edit keys.*editor/],
    [{ type: "tileset", tilewidth: 8 }, /tileset, not a map/],
    [[LINK, LINK], /list of levels.*"levels"/],
    [{ ...LINK, game: undefined }, /^game: It is missing/],
  ];
  for (const [data, words] of cases) assert.match(await refusalOf(importOf(data)), words);
});

Deno.test("any mutation of a file, link or replay gives a result or a clear refusal", async () => {
  let opened = 0;
  for (let seed = 1; seed <= 1500; seed++) opened += Number(await fuzz(seed) !== "refused");
  assert(opened > 100, `Only ${opened} mutations reached past the reader`);
});
