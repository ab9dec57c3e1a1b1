import assert from "node:assert/strict";
import { putInWords } from "../../../../game/core/wording.ts";
import { FACES } from "../../../../game/link/board/marks.ts";
import { linkLevel } from "../../../../game/link/new_level.ts";
import { facesFile, namesFile, PICTURE_SETS, TILE_SETS } from "../../../../game/link/tile_sets.ts";
import { tuneFor, TUNES } from "../../../../game/link/view/audio/tunes.ts";
import { ownLooks, playedLooks, preferredLooks } from "../../../../game/link/view/looks/choice.ts";
import { facesUsedBy, loadTileSet } from "../../../../game/link/view/looks/looks.ts";
import { onceEach } from "../../../../game/link/view/looks/once_each.ts";
import { faceAssets } from "../../../../server/bundle/art/faces.ts";

const ALL = [...FACES].map((_, index) => index);
const assets = await faceAssets();

Deno.test("each set of pictures has 52 that differ", () => {
  for (const set of PICTURE_SETS) {
    const pictures = [...new Set(ALL.map((index) => facesFile(set, index)))]
      .flatMap((file) => assets[file]);
    assert.deepEqual([pictures.length, new Set(pictures).size], [52, 52], set);
  }
});

Deno.test("no two faces of a set have one name, in any language", async () => {
  for (const language of ["en", "zh", "es"]) {
    const { default: looks } = await import(`../../../../game/messages/${language}/looks.ts`);
    for (const set of TILE_SETS) {
      const { nameOf } = await loadTileSet(set, []);
      const names = assets[namesFile(set, language)] ?? ALL.map(nameOf)
        .map((name) => typeof name === "string" ? name : putInWords({ looks }, language, name));
      assert.equal(new Set(names.filter(Boolean)).size, 52, `${set} in ${language}`);
    }
  }
});

Deno.test("a level uses its fixed faces, and those that its ? cells are dealt from", () => {
  assert.deepEqual(facesUsedBy(linkLevel(["BzzB"], { kinds: 20 })), [1, 51]);
  assert.deepEqual(facesUsedBy(linkLevel(["Z??Z"], { kinds: 3 })), [0, 1, 2, 25]);
  assert.deepEqual(facesUsedBy(linkLevel(["A??A"], { format: 2, faces: ["one", "two"] })), []);
});

Deno.test("unknown looks, and looks in a format 1 level, give the defaults", () => {
  const looksOf = (fields) => Object.values(ownLooks(linkLevel(["AA"], fields)));
  assert.deepEqual(looksOf({ format: 2, theme: "reef", tiles: "sea" }), ["reef", "sea"]);
  assert.deepEqual(looksOf({ format: 2, theme: "moon", tiles: "toString" }), ["night", "classic"]);
  assert.deepEqual(looksOf({ format: 1, theme: "reef", tiles: "sea" }), ["night", "classic"]);
});

Deno.test("a player's choice overrides a level's looks, and the tune follows the place", () => {
  const level = linkLevel(["AA"], { format: 2, theme: "reef", tiles: "sea" });
  const playedWith = (choice) => {
    preferredLooks.value = choice;
    return [...Object.values(playedLooks(level)), tuneFor(level).name];
  };
  assert.deepEqual(playedWith({ place: "garden" }), ["garden", "sea", "looks.tuneTeaGarden"]);
  assert.deepEqual(playedWith({ tileSet: "shapes" }), ["reef", "shapes", "looks.tuneSlowCurrent"]);
  for (const choice of [{ place: "gone" }, null, {}]) {
    assert.deepEqual(playedWith(choice), ["reef", "sea", "looks.tuneSlowCurrent"]);
  }
});

Deno.test("the tunes that release 1 stored by position keep their positions", () => {
  assert.deepEqual(
    TUNES.slice(0, 3).map(({ name }) => name),
    ["looks.tuneTeaGarden", "looks.tunePaperLanterns", "looks.tuneMarketDay"],
  );
});

Deno.test("a load is shared, and tried again after it fails", async () => {
  let tries = 0;
  const load = onceEach(() => ++tries === 1 ? Promise.reject(new Error()) : Promise.resolve(tries));
  await assert.rejects(load("a"));
  assert.deepEqual(await Promise.all([load("a"), load("a"), load("b")]), [2, 2, 3]);
});
