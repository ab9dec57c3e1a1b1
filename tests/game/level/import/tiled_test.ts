import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import { importOf, refusalOf, tiledMap, tileLayer } from "../../../support/files.ts";

const HERO = { type: "hero", x: 24, y: 40, point: true };
const objectLayer = (...objects: object[]): object => ({ type: "objectgroup", objects });
const bytesOf = (ids: number[]): Buffer => Buffer.from(Uint32Array.from(ids).buffer);

async function thingsIn(objects: object[], more = {}): Promise<unknown[]> {
  const { level } = await importOf(tiledMap(10, 10, [objectLayer(HERO, ...objects)], more));
  return (level.objects as unknown[]).slice(1);
}

Deno.test("takes the layer board, or else the first, and the layer walls", async () => {
  const decor = tileLayer("decor", [[5, 5, 5]]);
  const walls = tileLayer("Walls", [[0, 9, 0]]);
  const group = {
    type: "group",
    layers: [{ type: "group", layers: [tileLayer("Board", [[3, 0, 4]])] }],
  };
  const named = await importOf(tiledMap(3, 1, [decor, walls, group]));
  assert.deepEqual([named.level.board, named.leftOut], [["A#B"], ["The layer decor."]]);
  const first = await importOf(tiledMap(3, 1, [walls, decor]));
  assert.deepEqual([first.level.board, first.leftOut], [["?#?"], ["1 tile under a wall."]]);
});

Deno.test("reads every way of storing ids, and clears their flip bits", async () => {
  const ids = [300, 0, 0x8000_0000 + 300, 0xf000_0001, 1, 0];
  const stored = [
    { data: ids },
    { data: bytesOf(ids).toString("base64"), compression: "" },
    { data: deflateSync(bytesOf(ids)).toString("base64"), compression: "zlib" },
    { data: gzipSync(bytesOf(ids)).toString("base64"), compression: "gzip" },
    { data: zstdCompressSync(bytesOf(ids)).toString("base64"), compression: "zstd" },
  ];
  for (const layer of stored) {
    const map = tiledMap(3, 2, [{ type: "tilelayer", width: 3, height: 2, ...layer }]);
    assert.deepEqual((await importOf(map)).level.board, ["B.B", "AA."]);
  }
});

Deno.test("an infinite map is as large as what is drawn on it", async () => {
  const chunks = [
    { x: -2, y: -2, width: 2, height: 2, data: [0, 0, 0, 1] },
    { x: 0, y: 0, width: 2, height: 2, data: [0, 1, 0, 0] },
  ];
  const map = tiledMap(30, 20, [{ type: "tilelayer", chunks }], { infinite: true });
  assert.deepEqual((await importOf(map)).level.board, ["?..", "..?"]);
  const hero = objectLayer({ type: "hero", x: 8, y: -32 });
  const { level } = await importOf({ ...map, layers: [{ type: "tilelayer", chunks }, hero] });
  assert.deepEqual(level.size, [3, 4]);
  assert.deepEqual((level.objects as object[]).at(-1), { type: "hero", x: 1.5, y: 3 });
});

Deno.test("map properties set fields, as a list or as an object", async () => {
  const old = { Title: "Mine", timelimit: "4:00", gravity: "Down", music: "x", board: "no" };
  const list = Object.entries(old).map(([name, value]) => ({ name, type: "string", value }));
  for (const properties of [old, list]) {
    const map = tiledMap(2, 1, [tileLayer("a", [[1, 1]])], { properties });
    const { level, leftOut } = await importOf(map);
    assert.deepEqual([level.title, level.timeLimit, level.gravity], ["Mine", 240, "down"]);
    assert.deepEqual(leftOut, ["2 map properties: music, board."]);
  }
});

Deno.test("a room's tile layers become merged walls", async () => {
  const ground = tileLayer("ground", [[0, 0, 0, 0], [0, 0, 0, 0], [1, 2, 0, 0], [1, 1, 0, 0]]);
  const more = tileLayer("more", [[0, 0, 0, 7], [0, 0, 0, 0], [0, 0, 3, 0], [0, 0, 3, 0]]);
  const { level } = await importOf(tiledMap(4, 4, [ground, more, objectLayer(HERO)]));
  assert.deepEqual([level.game, level.size, level.objects], ["ricochet", [4, 4], [
    { type: "wall", x: 3.5, y: 3.5, w: 1, h: 1, angle: 0 },
    { type: "wall", x: 1.5, y: 1, w: 3, h: 2, angle: 0 },
    { type: "hero", x: 1.5, y: 1.5 },
  ]]);
});

Deno.test("objects turn clockwise about their origin", async () => {
  const box = { x: 32, y: 32, width: 64, height: 16 };
  assert.deepEqual(
    await thingsIn([
      { class: "Wall", ...box, rotation: 90 },
      { type: "wall", ...box, rotation: 30 },
      { type: "crate", ...box, gid: 1 },
      { type: "crate", ...box, gid: 0x8000_0001, rotation: 90 },
      { type: "ball", x: 16, y: 16, width: 32, height: 32, ellipse: true },
    ]),
    [
      { type: "wall", x: 1.5, y: 6, w: 4, h: 1, angle: -90 },
      { type: "wall", x: 3.4821, y: 6.567, w: 4, h: 1, angle: -30 },
      { type: "crate", x: 4, y: 8.5, w: 4, h: 1, angle: 0 },
      { type: "crate", x: 2.5, y: 6, w: 4, h: 1, angle: -90 },
      { type: "ball", x: 2, y: 8, r: 1 },
    ],
  );
});

Deno.test("a tile object takes its type and origin from its tileset", async () => {
  const tilesets = [{ firstgid: 5, objectalignment: "bottom", tiles: [{ id: 2, type: "bandit" }] }];
  assert.deepEqual(
    await thingsIn([{ gid: 7, x: 80, y: 160, width: 16, height: 32 }], { tilesets }),
    [{ type: "bandit", x: 5, y: 1 }],
  );
});

Deno.test("groups' offsets add up, and strange objects are listed", async () => {
  const inner = {
    ...objectLayer(HERO, { type: "coin" }, { type: "wall", polygon: [] }),
    offsetx: 8,
  };
  const group = { type: "group", offsetx: 16, offsety: -8, layers: [inner] };
  const { level, leftOut } = await importOf(tiledMap(10, 10, [group]));
  assert.deepEqual(level.objects, [{ type: "hero", x: 3, y: 8 }]);
  assert.match(leftOut[0], /^2 objects .*: coin, wall\.$/);
});

Deno.test("a tileset's offset moves its tiles, stretched and turned with them", async () => {
  const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16, tileoffset: { x: 8, y: -16 } }];
  const crate = { type: "crate", gid: 1, x: 32, y: 96 };
  assert.deepEqual(
    await thingsIn([crate, { ...crate, width: 32, height: 32, rotation: 90 }], { tilesets }),
    [
      { type: "crate", x: 3, y: 5.5, w: 1, h: 1, angle: 0 },
      { type: "crate", x: 5, y: 2, w: 2, h: 2, angle: -90 },
    ],
  );
  const layers = [tileLayer("a", [[0], [1]]), objectLayer(HERO)];
  const { level, leftOut } = await importOf(tiledMap(10, 10, layers, { tilesets }));
  assert.deepEqual((level.objects as object[])[0], {
    type: "wall",
    x: 1.5,
    y: 9.5,
    w: 1,
    h: 1,
    angle: 0,
  });
  assert.match(leftOut[0], /^Offsets/);
});

Deno.test("says which shapes, turns and properties a room cannot keep", async () => {
  const box = { x: 64, y: 64, width: 32, height: 16 };
  const { leftOut } = await importOf(tiledMap(10, 10, [objectLayer(
    { ...HERO, rotation: 10, properties: [{ name: "hat", value: true }] },
    { type: "wall", ...box, ellipse: true },
    { type: "crate", ...box, capsule: true },
    { type: "ball", ...box, ellipse: true },
    { type: "ball", ...box, width: 16, ellipse: true },
  )]));
  assert.equal(leftOut.length, 3);
  assert.match(
    leftOut.join("\n"),
    /capsule shapes of 3 .*wall, crate, ball.*\n.*rotation.*hero.*\n.*hat/,
  );
});

Deno.test("a backdrop is left out, and any layer can be taken or left", async () => {
  const sky = tileLayer("sky", Array(4).fill([1, 1, 1, 1]));
  const floor = tileLayer("floor", [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [2, 2, 2, 2]]);
  const map = tiledMap(4, 4, [sky, floor, objectLayer(HERO)]);
  const wallHeights = ({ level }) => level.objects.flatMap(({ h }) => h ?? []);
  const guessed = await importOf(map);
  assert.deepEqual([wallHeights(guessed), guessed.leftOut], [[1], ["The layer sky."]]);
  const [skyId, floorId] = guessed.parts!.map(({ id }) => id);
  assert.deepEqual(wallHeights(await importOf(map, { keep: new Map([[skyId, true]]) })), [4]);
  assert.deepEqual(wallHeights(await importOf(map, { keep: new Map([[floorId, false]]) })), []);
  const keep = new Map([[skyId, false], [floorId, true]]);
  const { level } = await importOf(tiledMap(4, 4, [sky, floor]), { keep });
  assert.deepEqual(level.board, ["....", "....", "....", "????"]);
});

Deno.test("refuses a map that it cannot read, and says why", async () => {
  const layer = tileLayer("a", [[1, 1]]);
  const bomb = gzipSync(Buffer.alloc(17 * 2 ** 20)).toString("base64");
  const zstdBomb = zstdCompressSync(Buffer.alloc(17 * 2 ** 20)).toString("base64");
  const far = [0, 1e8].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
  const cases: [object, RegExp][] = [
    [tiledMap(2, 1, [layer], { orientation: "isometric" }), /"isometric".*"orthogonal"/],
    [tiledMap(2, 1, [{ ...layer, data: "KLUv", compression: "lzma" }]), /"lzma".*zlib, gzip/],
    [tiledMap(2, 1, [{ ...layer, data: "KLUv", compression: "zstd" }]), /cut off or damaged/],
    [tiledMap(2, 1, [{ ...layer, data: zstdBomb, compression: "zstd" }]), /cut off or damaged/],
    [tiledMap(2, 1, [{ ...layer, data: [1] }]), /layers\[0\]\.data: Found 1 tiles.* 2/],
    [tiledMap(2, 1, [{ ...layer, data: "AAAAAAAA", compression: "zlib" }]), /cut off or damaged/],
    [tiledMap(2, 1, [{ ...layer, data: bomb, compression: "gzip" }]), /16 MB/],
    [tiledMap(2, 1, [{ type: "tilelayer", chunks: far }], { infinite: true }), /64 × 64/],
    [tiledMap(2, 1, [{ type: "tilelayer", chunks: far }, objectLayer(HERO)]), /128 × 72/],
    [tiledMap(2, 1, [layer], { properties: { lives: "many" } }), /lives: Found "many"/],
    [tiledMap(2, 1, [{ type: "group", layers: Array(1000).fill(layer) }]), /1,000 layers/],
    [tiledMap(2, 1, [objectLayer({ type: "coin" })]), /no tile layer/],
  ];
  for (const [map, words] of cases) assert.match(await refusalOf(importOf(map)), words);
});
