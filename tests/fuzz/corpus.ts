/** One valid input of each kind that Linkshot opens. */
import { Buffer } from "node:buffer";
import { deflateSync, zstdCompressSync } from "node:zlib";
import { BLOCKS, fixturePath, LINK, RICOCHET, tiledMap, tileLayer } from "../support/files.ts";

import { LINKED_ROOM, sheetRows, tmx, workbookParts } from "../support/other_tools.ts";

const frozen = (name: string): string => Deno.readTextFileSync(fixturePath(name));
const packedIds = deflateSync(Buffer.from(Uint32Array.of(1, 2, 2, 1).buffer)).toString("base64");

const zstdIds = zstdCompressSync(Uint32Array.from({ length: 100 }, (_, at) => at * at % 7))
  .toString("base64");

const PROPS = [
  { type: "crate", x: 12, y: 0.5, w: 1, h: 1, angle: 0 },
  { type: "ball", x: 14, y: 0.5, r: 0.5 },
  { type: "barrel", x: 17, y: 0.6 },
  { type: "hostage", x: 28, y: 0.9 },
];

const CONTRAPTIONS = [
  { type: "glass", x: 14, y: 3, w: 2, h: 0.1, angle: 0 },
  { type: "sandbag", x: 22, y: 0.5, w: 1, h: 1, angle: 0 },
  { type: "rope", x: 14, y: 9, to: [14, 6] },
  { type: "ball", x: 14, y: 6, r: 0.5 },
  { type: "crate", x: 9, y: 5, w: 3, h: 0.2, angle: 0 },
  { type: "pin", x: 9, y: 5 },
  { type: "switch", x: 14, y: 0.3, channel: 2 },
  { type: "gate", x: 18, y: 1, w: 1, h: 2, angle: 0, channel: 2, slide: [5, 0] },
  { type: "portal", x: 6, y: 1.4, angle: 0, channel: 1 },
  { type: "portal", x: 12, y: 8, angle: 10, channel: 1 },
  { type: "bandit", x: 20, y: 0.9, shield: "left" },
];

const REPLAYS = [
  {
    level: {
      ...RICOCHET,
      format: 2,
      ammo: ["bullet", "grenade"],
      objects: [...RICOCHET.objects, ...CONTRAPTIONS],
    },
    moves: [{ t: 0, do: "fire", aim: 0 }, { t: 900, do: "fire", aim: 3000 }],
  },
  {
    level: { ...LINK, board: ["?A#", "A??", ".?."], moveLimit: 30, timeBonus: 2 },
    deal: ["BA#", "ABC", ".C."],
    moves: [
      { t: 100, do: "hint" },
      { t: 200, do: "shuffle", board: ["AA#", "BBC", ".C."] },
      { t: 300, do: "match", a: [0, 0], b: [1, 0] },
      { t: 400, do: "undo" },
      { t: 500, do: "end" },
    ],
  },
  {
    level: { ...RICOCHET, bulletGravity: true, objects: [...RICOCHET.objects, ...PROPS] },
    moves: [{ t: 0, do: "fire", aim: 35_900 }, { t: 300, do: "retry" }, {
      t: 400,
      do: "fire",
      aim: 0,
    }],
  },
  {
    level: { ...BLOCKS, size: [10, 20], pieces: "TIOSZ", garbageRows: 2, startLevel: 9 },
    seed: 7,
    moves: ["left", "cw", "hard", "hold", "ccw", "right", "soft", "hard"]
      .map((name, index) => ({ t: index * 90, do: name })),
    duration: 3000,
  },
];

const MAPS = [
  tiledMap(2, 2, [
    { type: "tilelayer", name: "board", width: 2, height: 2, compression: "zlib", data: packedIds },
    tileLayer("walls", [[0, 1], [0, 0]]),
  ], { properties: [{ name: "lives", value: 5 }] }),
  tiledMap(8, 6, [
    { type: "tilelayer", chunks: [{ x: -2, y: 4, width: 2, height: 1, data: [1, 1] }] },
    {
      type: "group",
      offsetx: 8,
      layers: [{
        type: "objectgroup",
        objects: [
          { type: "hero", x: 0, y: 40 },
          { gid: 1, x: 80, y: 64, width: 16, height: 32 },
          { class: "wall", x: 30, y: 8, width: 40, height: 8, rotation: 20 },
        ],
      }],
    },
  ], { infinite: true, tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: "bandit" }] }] }),
  [[1, 2], [2, 1]],
  [{ name: "A", map: [[1, 0], [0, 1]], time: 9 }, { width: 2, tiles: [1, 1, 0, 0] }],
  {
    mah: "1.0",
    boards: [{ name: "A", by: "B", map: [[0, [[0, [[0, 3], 8]], [2, 1]]], [1, [[0, 2]]]] }],
  },
];

export const CORPUS: string[] = [
  ...["link.json", "ricochet.json", "blocks.json", "two_levels.json", "replay.json"].map(frozen),
  ...[...REPLAYS, ...MAPS].map((data) => JSON.stringify(data, null, 1)),
  `https://linkshot.example/#/shared/${frozen("link.share.txt")}`,
  "```json\n// mine\n" + JSON.stringify(LINK, null, 1).replace(/\n}/, ",}") + "\n```",
  'My board;;\n1;"2";0\n2;;1\n',
  "Garden\n??AA\n?##?\n",
  "kmahjongg-layout-v1.1\n# name: Two\nw4\nh2\nd1\n1212\n4343\n",
  `Kyodai 6.0\nTwo by Ana\n${"101".padEnd(680, "0")}\n`,
  "v115@bhF8NexRYDAHi1CAvhATrB",
  "Opener\n2\nXX____XXXX\nXXX___XXXX\nTI\n",
  "| | a | b |\n|---|---|---|\n| 0 | TRUE | FALSE |\n| 1 | TRUE | TRUE |\n",
  "1.0e+00 0.0e+00 1.0e+00\n0.0e+00 1.0e+00 1.0e+00\n",
  "-- mine\nlocal m = {id = 3, map = {{1, 0, 'x'}, /* top */ new int[] {0, 1, 'x'}}}\n",
  LINKED_ROOM,
  tmx(
    8,
    8,
    `<properties><property name="ammo" value="bullet, grenade"/></properties>
<objectgroup><object type="hero" x="8" y="113"/>
<object type="rope" x="40" y="0"><polyline points="0,0 4,30"/></object>
<object type="gate" x="60" y="96" width="8" height="32"><properties>
<property name="slide" value="0, 2"/><property name="channel" value="3"/></properties></object>
<object type="bandit" x="99" y="113"><properties><property name="shield" value="left"/></properties></object></objectgroup>`,
  ),
  tmx(10, 10, `<layer><data encoding="base64" compression="zstd">${zstdIds}</data></layer>`),
  tmx(
    4,
    4,
    `<properties><property name="lives" value="2"/></properties>
<tileset firstgid="1" tilewidth="8"><tileoffset x="4" y="0"/></tileset>
<layer><data encoding="csv"><chunk x="0" y="3" width="2" height="1">1,1</chunk></data></layer>
<group offsetx="2"><objectgroup><object type="hero" x="8" y="30"/>
<object class="crate" x="30" y="8" width="9" height="9"><ellipse/></object></objectgroup></group>`,
    'infinite="1"',
  ),
];

export const WORKBOOK: Record<string, string> = workbookParts(
  {
    One: sheetRows([["Yard"], [1, true, "x"], ["x", "", 1]]),
    Two: '<row><c t="s"><v>0</v></c><c s="0"/><c t="s"><f>A1</f><v>0</v></c></row>',
  },
  {
    "xl/sharedStrings.xml": "<sst><si><t>cat</t></si></sst>",
    "xl/styles.xml": `<styleSheet><fills><fill><patternFill patternType="solid"><fgColor theme="4"/>
</patternFill></fill></fills><cellXfs><xf fillId="0"/></cellXfs></styleSheet>`,
  },
);
