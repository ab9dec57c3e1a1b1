import assert from "node:assert/strict";
import * as fc from "fast-check";
import { finish } from "../../../game/core/search.ts";
import { problems } from "../../../game/link/problems/problems.ts";
import solver from "../../../game/link/solver.ts";
import { cellsFor, estimateWidth, fitsPhone, phoneBoards } from "../../../game/link/word_fit.ts";
import { charactersOf, cutWords, wordsOf, wrap } from "../../../game/core/word_wrap.ts";
import { inEnglish } from "../../../game/level/english.ts";
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";
import { anyFaces } from "../../support/grids/link_words.ts";

const level2 = (board, fields) => linkLevel(board, { format: 2, ...fields });
const lengthOf = (text) => charactersOf(text).length;
const linesOf = (text, width) => wrap(cutWords(wordsOf(text), width, lengthOf), width, lengthOf);

function assertWraps() {
  assert.deepEqual(linesOf("good  morning, you", 9), ["good", "morning,", "you"]);
  assert.deepEqual(linesOf("a well-known (old) one", 7), ["a well-", "known", "(old)", "one"]);
  assert.deepEqual(linesOf("Ça va ?", 5), ["Ça", "va ?"]);
  assert.deepEqual(linesOf("你好，世界。", 3), ["你好，", "世界。"]);
  assert.deepEqual(linesOf("Donaudampfschiff", 10), ["Donaudam-", "pfschiff"]);
  assert.deepEqual(linesOf("👨‍👩‍👧🇪🇸👍🏽", 1), ["👨‍👩‍👧", "🇪🇸", "👍🏽"]);
}

Deno.test("lines end between words, never before a stop or inside an emoji", () => {
  assertWraps();
  assert.deepEqual(linesOf("我喜欢苹果", 4), ["我喜欢", "苹果"]);
});

Deno.test("words wrap in a browser that has no Intl.Segmenter", () => {
  const real = Intl.Segmenter;
  Intl.Segmenter = undefined;
  try {
    assertWraps();
  } finally {
    Intl.Segmenter = real;
  }
});

Deno.test("a phrase fits a narrow tall cell or a wide low one, and any face fits some phone board", () => {
  const [narrow, wide] = cellsFor(["good morning"]);
  assert.ok(narrow.width < wide.width && narrow.height > wide.height);
  assert.ok(estimateWidth("猫猫") > estimateWidth("ww") && estimateWidth("é") < 0.7);
  fc.assert(
    fc.property(anyFaces, (faces) => {
      const boards = phoneBoards(faces);
      assert.ok(boards.length >= 2 && boards[1].rows >= 2);
      for (const board of boards) assert.ok(board.rows === 0 || fitsPhone(faces, board));
    }),
    { seed: 3, numRuns: 60 },
  );
});

Deno.test("faces that a phone cannot show are named, and a plain board is reshaped", () => {
  const pairs = [["cat", "猫"], ["hippopotamus", "河马"], ["dog", "狗"]];
  const level = level2(dealtRows(5, 4), { pairs });
  const [problem, ...others] = problems(level);
  assert.deepEqual(
    [problem.severity, problem.path, problem.items, others],
    ["warning", "pairs", [1], []],
  );
  assert.match(inEnglish(problem.message), /“hippopotamus” does not fit/);
  const mended = { ...level, ...problem.fix.changes };
  assert.deepEqual(problems(mended), []);
  assert.equal(mended.board.join("").replaceAll(".", "").length, 20);

  const [drawn] = problems(level2(["??#???", ...dealtRows(6, 3), "#?????"], { pairs }));
  assert.deepEqual([drawn.items, drawn.fix], [[1], undefined]);
  const [crowded] = problems(level2(dealtRows(20, 20), { faces: ["🍎", "🍐"] }));
  assert.deepEqual([crowded.path, crowded.message.key], ["faces", "link.boardUnfit"]);
});

Deno.test("a board that fits turned is no problem, unless its gravity keeps it upright", () => {
  const level = level2(dealtRows(6, 3), { faces: ["elephant", "butterfly"] });
  assert.deepEqual(problems(level), []);
  assert.equal(problems({ ...level, gravity: "down" })[0].path, "faces");
});

Deno.test("a problem calls a face an apple only where it is one", () => {
  const said = (fields) => inEnglish(problems(level2(["AB"], fields))[0].message);
  assert.match(said({}), /^Apple \(A\)/);
  assert.match(said({ tiles: "mahjong" }), /^A face \(A\)/);
  assert.match(said({ tiles: "mahjong", faces: ["cat", "dog"] }), /^cat \(A\)/);
});

Deno.test("the study allows for reading, and more for recalling a partner", () => {
  const words = ["elephant", "butterfly", "crocodile", "kangaroo", "squirrel", "tortoise"];
  const [plain, read, recalled] = [
    { kinds: 6 },
    { faces: words },
    { pairs: words.map((word) => [word, word.toUpperCase()]) },
  ].map((fields) => finish(solver.study(level2(dealtRows(4, 6), { timeLimit: 601, ...fields }))));
  const clock = (study) => study.suggestions[0].changes.timeLimit;
  assert.ok(clock(plain) < clock(read) && clock(read) < clock(recalled));
  assert.ok(plain.difficulty < read.difficulty);
});
