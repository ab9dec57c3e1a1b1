/** Tiled's XML, and the tilesets and templates that it keeps in files of their own. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { zstdCompressSync } from "node:zlib";
import { groupFiles, openFile } from "../../../../game/level/open.ts";
import { importOf, refusalOf, tiledMap } from "../../../support/files.ts";
import { LINKED_FILES, LINKED_ROOM, linkedTo, tmx } from "../../../support/other_tools.ts";

const PEOPLE = [{ type: "hero", x: 2, y: 1 }, { type: "bandit", x: 8, y: 1 }];

Deno.test("reads every way that TMX stores tiles", async () => {
  const bytes = Buffer.from(Uint32Array.of(7, 0, 0, 7).buffer);
  const stored = [
    '<data encoding="csv">\n7,0,\n0,2147483655\n</data>',
    '<data><tile gid="7"/><tile/><tile/><tile gid="7"/></data>',
    `<data encoding="base64">\n ${bytes.toString("base64")}\n</data>`,
    `<data encoding="base64" compression="zstd">${
      zstdCompressSync(bytes).toString("base64")
    }</data>`,
    '<data encoding="csv"><chunk x="0" y="0" width="2" height="2">7,0,0,7</chunk></data>',
  ];
  const properties = `<properties><property name="lives" type="int" value="5"/>
    <property name="title">Salt &amp; pepper</property></properties>`;
  for (const data of stored) {
    const layer = `<group><layer name="a" width="2" height="2">${data}</layer></group>`;
    const { level, leftOut } = await importOf(tmx(2, 2, properties + layer));
    assert.deepEqual([level.board, level.lives, level.title, leftOut], [
      ["?.", ".?"],
      5,
      "Salt & pepper",
      [],
    ]);
  }
});

Deno.test("objects take their type and origin from linked files, XML or JSON", async () => {
  const { level, leftOut } = await importOf(LINKED_ROOM, linkedTo(LINKED_FILES));
  assert.deepEqual([level.objects, leftOut], [PEOPLE, []]);
  const objects = [{ template: "t.tj", x: 32, y: 160 }, {
    template: "t.tj",
    type: "bandit",
    x: 128,
    y: 160,
  }];
  const json = await importOf(
    tiledMap(10, 10, [{ type: "objectgroup", objects }]),
    linkedTo({
      "t.tj": JSON.stringify({
        type: "template",
        tileset: { firstgid: 3, source: "s.tsj" },
        object: { gid: 3 },
      }),
      "s.tsj": JSON.stringify({
        type: "tileset",
        objectalignment: "bottom",
        tiles: [{ id: 0, type: "hero", imagewidth: 16, imageheight: 32 }],
      }),
    }),
  );
  assert.deepEqual(json.level.objects, PEOPLE);
});

Deno.test("a missing file is named, and a room never turns into a board for it", async () => {
  assert.match(await refusalOf(importOf(LINKED_ROOM)), /people\.tsx, bandit\.tx are missing/);
  const half = await importOf(
    LINKED_ROOM,
    linkedTo({ "art/people.tsx": LINKED_FILES["art/people.tsx"] }),
  );
  assert.match(half.leftOut[0], /^The file bandit\.tx is missing/);
  const layer = '<layer><data encoding="csv">1,1</data></layer>';
  const board = await importOf(tmx(2, 1, `<tileset firstgid="1" source="a.tsx"/>${layer}`));
  assert.deepEqual(board.level.board, ["??"]);
  assert.match(board.leftOut[0], /a\.tsx is missing/);
});

Deno.test("a linked file that is something else is not quoted", async () => {
  for (
    const text of [
      "secret",
      '{"a": secret}',
      '{"type": "secret"}',
      '<tileset tilewidth="secret"/>',
      "<secret>",
    ]
  ) {
    const files = linkedTo({ "art/people.tsx": text, "art/bandit.tx": text });
    const said = await refusalOf(importOf(LINKED_ROOM, files));
    assert.match(said, /people\.tsx, bandit\.tx are damaged, or are no Tiled/);
    assert.doesNotMatch(said, /secret/);
  }
});

Deno.test("files dropped together go to their map", async () => {
  const linked = Object.entries(LINKED_FILES).map(([path, text]) =>
    new File([text], path.slice(4))
  );
  const pictures = ["People.png", "cat.png"].map((name) =>
    new File([], name, { type: "image/png" })
  );
  const grouped = await groupFiles([...linked, new File([LINKED_ROOM], "room.tmx"), ...pictures]);
  assert.deepEqual(grouped.map(({ file }) => file.name), ["room.tmx", "cat.png"]);
  const opened = await openFile(grouped[0].file, grouped[0].options);
  assert.deepEqual(opened.kind === "level" && { ...opened.level }["objects"], PEOPLE);
  const [alone] = await groupFiles(linked);
  assert.match(await refusalOf(openFile(alone.file)), /tileset, not a map/);
});

Deno.test("refuses XML that is broken or past a limit", async () => {
  const templates = Array.from({ length: 1001 }, (_, n) => `<object template="${n}.tx"/>`).join("");
  const cases: [string, RegExp][] = [
    [LINKED_ROOM.slice(0, -20), /^Line \d: The XML is cut off or damaged/],
    ['<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><map width="&b;"/>', /entities/],
    [tmx(1, 1, "<group>".repeat(33) + "</group>".repeat(33)), /too deep/],
    [tmx(1, 1, "<group>".repeat(100_000)), /too deep/],
    [tmx(2, 1, '<layer><data encoding="csv">1,x</data></layer>'), /layers\[0\]\.data: Found "x"/],
    [tmx(1, 1, `<objectgroup>${templates}</objectgroup>`), /1,000 tilesets and templates/],
  ];
  for (const [text, words] of cases) assert.match(await refusalOf(importOf(text)), words);
});
