/** Own faces and pictures, as the reader and the writer take them. */
import assert from "node:assert/strict";
import { playableContent } from "../../../game/level/content.ts";
import { inEnglish } from "../../../game/level/english.ts";
import { levelFrom, readLevel } from "../../../game/level/read.ts";
import { writeLevel } from "../../../game/level/write.ts";

function dataUrl(name, type = name.split(".")[1]) {
  const bytes = Deno.readFileSync(new URL(`../../fixtures/pictures/${name}`, import.meta.url));
  return `data:image/${type};base64,${bytes.toBase64()}`;
}

const read = (fields) => levelFrom({ game: "link", board: ["??"], ...fields });
const refusal = (fields) =>
  read({ format: 2, ...fields }).then(
    () => assert.fail("It was read."),
    (error) => `${error.path} ${inEnglish(error.reason)}`,
  );
const withPicture = (picture) => ({ faces: [{ text: "x", picture }] });

Deno.test("a level of pairs and pictures is written as format 2, and reads back the same", async () => {
  const fish = { text: "fish", picture: dataUrl("small.webp") };
  const { level, warnings } = await read({
    pairs: [["cat", "猫"], [fish, "鱼"], ["2+2", 4]],
    covers: ["*"],
  });
  assert.deepEqual([level.format, warnings, level.pairs[2]], [2, [], ["2+2", "4"]]);
  const text = await writeLevel(level);
  assert.match(text, /\n {4}\["cat", "猫"\],\n/);
  assert.deepEqual((await readLevel(text)).level, level);
});

Deno.test("only what is used needs format 2, and looks keep the score table", async () => {
  const plain = (await read({})).level;
  assert.deepEqual((await read({ format: 2, faces: [], hints: 0, tiles: "" })).level, plain);
  assert.equal((await read({ board: ["?%?"] })).level.format, 2);
  assert.match(await refusal({ format: 1, board: ["?%?"] }), /format.*2/);
  assert.equal(
    await playableContent((await read({ tiles: "mahjong" })).level),
    await playableContent(plain),
  );
  assert.notEqual(
    await playableContent((await read({ hints: 1 })).level),
    await playableContent(plain),
  );
});

Deno.test("a picture's type and size are checked from its bytes", async () => {
  for (const name of ["small.png", "small.jpeg", "small.webp", "lossless.webp", "alpha.webp"]) {
    await read(withPicture(dataUrl(name)));
    const cut = dataUrl(name).replace(/(,.{24}).*/, "$1");
    assert.match(await refusal(withPicture(cut)), /its bytes are not/, name);
  }
  for (const name of ["wide.png", "wide.jpeg", "wide.webp"]) {
    assert.match(
      await refusal(withPicture(dataUrl(name))),
      /^faces\[0\]\.picture .*513 × 2 pixels/,
    );
  }
  assert.match(await refusal(withPicture(dataUrl("small.png", "jpeg"))), /says that it is a JPEG/);
  assert.match(await refusal(withPicture(`${dataUrl("small.png")}"><b>`)), /its bytes are not/);
  for (const picture of ["https://example.org/a.png", dataUrl("small.png", "svg+xml")]) {
    assert.match(await refusal(withPicture(picture)), /An address is not taken/);
  }
});

Deno.test("faces and pairs keep to their limits", async () => {
  await read({ faces: ["😀".repeat(40)] });
  assert.match(await refusal({ faces: ["x".repeat(41)] }), /the limit is 40/);
  assert.match(await refusal({ faces: [""] }), /text of 1 to 40 characters/);
  assert.match(await refusal({ faces: Array(53).fill("x") }), /the limit is 52/);
  assert.match(await refusal({ pairs: Array(27).fill(["x", "y"]) }), /the limit is 26/);
  assert.match(await refusal({ pairs: [["x"]] }), /a list of 2 entries/);
});
