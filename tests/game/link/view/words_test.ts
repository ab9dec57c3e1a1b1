import assert from "node:assert/strict";
import * as fc from "fast-check";
import game from "../../../../game/link/rules.ts";
import { describeRows } from "../../../../game/link/view/audio/speech.ts";
import { createBoardViewport } from "../../../../game/link/view/board_viewport.ts";
import { courseAfter, courseFor } from "../../../../game/link/view/extras/lessons.ts";
import { cellSize, cellUnder, centreOf } from "../../../../game/link/view/layout.ts";
import { letteringFor } from "../../../../game/link/view/own_faces/lettering.ts";
import { textRoom } from "../../../../game/link/view/own_faces/paint.ts";
import { wordFitting } from "../../../../game/link/view/own_faces/word_layout.ts";
import { hasExtras, traits } from "../../../../game/link/view/traits.ts";
import { estimateWidth, fitsPhone } from "../../../../game/link/word_fit.ts";
import { inEnglish } from "../../../../game/level/english.ts";
import { loadMessages } from "../../../../game/ui/words/language.ts";
import { linkLevel } from "../../../support/grids/link_levels.ts";
import { anyFaces } from "../../../support/grids/link_words.ts";

/** The canvas of a 360 × 640 phone. */
const PHONE = { width: 360, height: 456 };
const level2 = (board, fields) => linkLevel(board, { format: 2, ...fields });

function shown(faces, columns, rows, size = PHONE, density = 3, gravity = "none") {
  const level = level2(Array(rows).fill("A".repeat(columns)), { faces, gravity });
  const viewport = createBoardViewport(game.start(level, { seed: 1 }), wordFitting(faces));
  viewport.resize(size, density);
  return viewport;
}

Deno.test("on any board and screen, words are whole at 14 px, and every cell can be reached", () => {
  const side = fc.integer({ min: 1, max: 12 });
  const sizes = fc.constantFrom(PHONE, { width: 320, height: 380 }, { width: 1280, height: 620 });
  const densities = fc.constantFrom(1, 1.25, 2.625, 3);
  fc.assert(
    fc.property(anyFaces, side, side, sizes, densities, (faces, columns, rows, size, density) => {
      const viewport = shown(faces, columns, rows, size, density);
      viewport.zoomBy(0.1);
      for (const text of faces) {
        const room = textRoom(cellSize(viewport.layout.value));
        const { pixels, lines } = letteringFor(text, room, estimateWidth);
        assert.ok(pixels >= 14, `${text} at ${pixels}`);
        assert.equal(lines.join("").replace(/[ -]/g, ""), text.replace(/[ -]/g, ""));
      }
      if (size === PHONE && fitsPhone(faces, { columns, rows })) {
        assert.ok(!viewport.isCutOff.value);
      }
      for (const cell of [[columns - 1, rows - 1], [0, 0]]) {
        viewport.reveal(cell);
        const { x, y } = centreOf(viewport.layout.value, cell);
        assert.ok(x > 0 && y > 0 && x < size.width && y < size.height);
        assert.deepEqual(cellUnder(viewport.layout.value, { x, y }), cell);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});

Deno.test("long words get wide tiles, on a board that is turned before it is cut off", () => {
  const faces = ["elephant", "butterfly"];
  const [turned, upright] = ["none", "down"].map((way) => shown(faces, 8, 4, PHONE, 3, way));
  assert.deepEqual([turned.layout.value.turned, turned.isCutOff.value], [true, false]);
  assert.deepEqual([upright.layout.value.turned, upright.isCutOff.value], [false, true]);
  assert.ok(turned.layout.value.aspect > 1.2);
  assert.equal(shown(["🍎", "猫"], 4, 6).layout.value.aspect, 1);
});

Deno.test("a lone emoji is drawn larger than a short word, and that than a long one", () => {
  const [emoji, short, long] = ["🍎", "cat", "elephant"]
    .map((text) => letteringFor(text, { width: 70, height: 60 }, estimateWidth).pixels);
  assert.ok(emoji > 45 && emoji > short && short > 28 && short > long);
});

Deno.test("a screen reader hears own texts, sides, ice, brittle walls and the tile set's names", async () => {
  await loadMessages("link");
  const tileSet = { nameOf: (index) => `Bamboo ${index + 1}` };
  const rowOf = (board, fields) =>
    describeRows({ state: game.start(level2(board, fields), { seed: 1 }), tileSet })[0];
  assert.equal(
    rowOf(["AB%#BA"], { covers: [".*"] }),
    "Row 1: Bamboo 1, Bamboo 2 under ice, Brittle wall, Wall, Bamboo 2, Bamboo 1",
  );
  assert.equal(rowOf(["Aa"], { pairs: [["cat", "猫"]] }), "Row 1: cat (side 1), 猫 (side 2)");
});

Deno.test("what is new is named, and taught a line at a time until it is seen to work", () => {
  const level = level2(["A%a"], { pairs: [["cat", "猫"]], covers: ["*"], hints: 1, shuffles: 2 });
  assert.deepEqual(
    traits(level).slice(1).map((trait) => inEnglish(trait)),
    ["Match partners", "Ice", "Brittle walls", "1 free hint", "2 free shuffles"],
  );
  assert.ok(hasExtras(level) && !hasExtras(level2(["AA"], { tiles: "mahjong" })));

  const match = { type: "match", thawed: [], broken: [] };
  let course = courseFor(level, ["link.lessonBrittle"]);
  const lines = [
    { type: "miss" },
    match,
    match,
    { ...match, thawed: [1] },
    match,
    match,
    match,
    match,
  ]
    .map((event) => (course = courseAfter(course, event)).lessons[0]?.text.slice(11));
  assert.deepEqual(lines, ["Pairs", "Ice", "Ice", ...Array(4).fill("FreeHelp"), undefined]);
});
