import * as fc from "fast-check";
import assert from "node:assert/strict";
import { toBase64Url } from "../../../game/level/text/base64.ts";
import { deflate } from "../../../game/level/text/compression.ts";
import { openAnything } from "../../../game/level/open.ts";
import { levelFrom, readLevel } from "../../../game/level/read.ts";
import { decodeShare, encodeShare } from "../../../game/level/share.ts";
import { fixturePath, LINK, refusalOf } from "../../support/files.ts";
import { levelFields, levelOrSkip } from "../../support/level_arbitraries.ts";

const { level } = await levelFrom(LINK);
const payload = await encodeShare(level);

Deno.test("a link gives back the level", async () =>
  await fc.assert(
    fc.asyncProperty(await levelFields(), async (fields) => {
      const level = await levelOrSkip(fields);
      assert.deepEqual(await decodeShare(await encodeShare(level)), level);
    }),
    { seed: 3, numRuns: 150 },
  ));

Deno.test("a version 1 link still opens", async () => {
  assert.deepEqual(
    await decodeShare(Deno.readTextFileSync(fixturePath("link.share.txt"))),
    (await readLevel(Deno.readFileSync(fixturePath("link.json")))).level,
  );
});

Deno.test("an ordinary Link level makes a short link", async () => {
  const half = ["..???.", ".?????", "??#???", "?A#?..", "????.#", "??B???", ".???#?", "..????"];
  const board = half.map((row) => row + [...row].reverse().join(""));
  const description = "Clear the wings first, then work in towards the walls.";
  const ordinary = await levelFrom({ ...LINK, author: "Ana Niño", description, board });
  const link = `https://linkshot.example/#/shared/${await encodeShare(ordinary.level)}`;
  assert(link.length < 400, link);
});

Deno.test("a pasted link opens, whatever is round it", async () => {
  const wrapped = payload.replace(/.{30}/g, "$&\n");
  for (
    const text of [
      payload,
      `http://127.0.0.1:8000/#/shared/${payload}`,
      `Try <https://a.example/games/editor/#/shared/${wrapped}>, it is good.`,
      `[my level](https://a.example/%23/shared/${payload}).`,
    ]
  ) assert.deepEqual(await openAnything(text), { kind: "level", level, warnings: [] });
});

Deno.test("a link cut off anywhere says so", async () => {
  for (let length = 0; length < payload.length; length++) {
    assert.match(await refusalOf(decodeShare(payload.slice(0, length))), /cut off/);
  }
});

Deno.test("a changed link is damaged, and a later version asks for a newer Linkshot", async () => {
  const changed = payload.slice(0, 40) + (payload[40] === "A" ? "B" : "A") + payload.slice(41);
  assert.match(await refusalOf(decodeShare(changed)), /damaged/);
  assert.match(await refusalOf(decodeShare("hello")), /damaged/);
  assert.match(await refusalOf(decodeShare(`3${payload.slice(1)}`)), /newer Linkshot/);
});

Deno.test("a small link that inflates hugely is refused by name", async () => {
  for (const text of [" ".repeat(20_000_000), "\x05".repeat(1_000_000)]) {
    const data = toBase64Url(await deflate(text));
    assert.match(await refusalOf(decodeShare(`1.${data.length.toString(36)}.${data}`)), /2 MB/);
  }
});
