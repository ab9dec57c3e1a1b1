import assert from "node:assert/strict";
import { shifted, zoomed } from "../../../editor/link/pictures/crop.ts";
import { languagesOf, pictureOfWord, search } from "../../../editor/link/pictures/search.ts";
import { artPath, namesPath, PICTURES_PER_FILE } from "../../../game/ui/page/picture_files.ts";
import { builtInPictures } from "../../../server/bundle/art/built_in_pictures.ts";

const { folder, files } = await builtInPictures();
const read = (path) => JSON.parse(new TextDecoder().decode(files.get(folder + path)));
const NAMES = Object.fromEntries(["en", "zh", "es"].map((code) => [code, read(namesPath(code))]));
const vocabularies = (text) =>
  languagesOf(text, "en").map((language) => ({ language, names: NAMES[language] }));
const englishName = (found) => found && NAMES.en[found.picture][0];

Deno.test("every built-in picture has art and three names, and none is a flag or a skin tone", () => {
  assert.ok(NAMES.en.length > 1500);
  assert.deepEqual([NAMES.zh.length, NAMES.es.length], [NAMES.en.length, NAMES.en.length]);
  const art = NAMES.en.flatMap((_, picture) =>
    picture % PICTURES_PER_FILE ? [] : read(artPath(picture))
  );
  assert.equal(art.filter((svg) => svg.startsWith("<svg")).length, NAMES.en.length);
  assert.deepEqual(
    NAMES.en.filter(([name]) => /^flag:|skin tone|regional indicator/.test(name)),
    [],
  );
});

Deno.test("a search finds a picture in any language, whatever its case and accents", () => {
  const first = (query) => englishName(search(vocabularies(query), query)[0]);
  const queries = ["Cat", "猫", "el gato", "platano", "苹果", "giraf", "ice cream", "qqq", " "];
  assert.deepEqual(queries.map(first), [
    "cat",
    "cat",
    "cat",
    "banana",
    "red apple",
    "giraffe",
    "ice cream",
    undefined,
    undefined,
  ]);
});

Deno.test("a word is offered its own picture, and none that only has to do with it", () => {
  const offered = (word) => englishName(pictureOfWord(vocabularies(word), word));
  assert.deepEqual(["Dog", "狗", "perro"].map(offered), ["dog", "dog", "dog"]);
  assert.deepEqual(["apple", "苹果", "manzana"].map(offered), Array(3).fill("red apple"));
  assert.deepEqual(["red", "pet", "4", "2+2", "A", "because"].map(offered).filter(Boolean), []);
});

Deno.test("a crop zooms about its middle, and stays on the photo", () => {
  const photo = { width: 400, height: 300 };
  const close = zoomed(photo, { x: 50, y: 0, width: 300, height: 300 }, 3);
  assert.deepEqual(close, { x: 150, y: 100, width: 100, height: 100 });
  assert.deepEqual(zoomed(photo, shifted(photo, close, 999, -999), 0), {
    x: 100,
    y: 0,
    width: 300,
    height: 300,
  });
});
