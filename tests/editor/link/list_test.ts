import assert from "node:assert/strict";
import * as fc from "fast-check";
import { withPasted, withPictures } from "../../../editor/link/list/adding.ts";
import { fitChanges, keptFitting, rowsOnBoard } from "../../../editor/link/list/fitting.ts";
import { linesOf } from "../../../editor/link/list/pasted_lines.ts";
import {
  listChanges,
  withoutRow,
  withRowMoved,
  withSidesSwapped,
} from "../../../editor/link/list/rows.ts";
import { createSwitcher, switched } from "../../../editor/link/list/switching.ts";
import { inEnglish } from "../../../game/level/english.ts";
import { ownFace } from "../../../game/link/faces.ts";
import format from "../../../game/link/level.ts";
import { linkLevel } from "../../../game/link/new_level.ts";
import { pairsLevel } from "../../../game/link/own_levels.ts";
import { check } from "../../support/grids/grid_arbitraries.ts";

const PAIRS = [["cat", "猫"], ["dog", "狗"], ["fish", "鱼"]];
const levelOf = (board, fields) => linkLevel(board, { format: 2, ...fields });
const words = (count) => Array.from({ length: count }, (_, index) => `w${index}`);
const photo = (text) => ({ text, picture: `data:${text}` });
const photoRow = (text) => ({ row: [photo(text), text], file: `${text}.jpg` });

Deno.test("fixed letters keep their faces through any moves, swaps and removals", async () => {
  const place = fc.nat(2);
  const steps = fc.array(fc.tuple(fc.constantFrom("move", "swap", "all", "remove"), place, place));
  const shown = (level) =>
    [...level.board[0]].map((mark) => /\w/.test(mark) ? ownFace(level, mark) : mark);
  await check(fc.property(steps, (steps) => {
    let level = levelOf(["AbC#caB?"], { pairs: PAIRS });
    let expected = shown(level);
    for (const [step, a, b] of steps) {
      if (!level.pairs) break;
      const [row, to] = [a % level.pairs.length, b % level.pairs.length];
      if (step === "remove") {
        expected = expected.map((face) => level.pairs[row].includes(face) ? "?" : face);
      }
      const changes = step === "move"
        ? withRowMoved(level, "pairs", row, to)
        : step === "remove"
        ? withoutRow(level, "pairs", row)
        : withSidesSwapped(level, step === "swap" ? row : undefined);
      level = { ...level, ...changes };
      assert.deepEqual(shown(level), expected);
    }
  }));
  const level = levelOf(["ACca"], { pairs: PAIRS });
  assert.deepEqual(withRowMoved(level, "pairs", 0, 2), {
    pairs: [PAIRS[1], PAIRS[2], PAIRS[0]],
    board: ["CBbc"],
  });
  assert.deepEqual(withSidesSwapped(level, 0).pairs, [["猫", "cat"], PAIRS[1], PAIRS[2]]);
});

Deno.test("a new face is dealt, unless the author had left some out of the deal", () => {
  const kindsAfter = (kinds, count) =>
    listChanges(
      levelOf(["??"], { kinds, faces: words(20) }),
      "faces",
      words(count).map((it) => [it]),
    ).kinds;
  assert.deepEqual([kindsAfter(20, 21), kindsAfter(5, 21), kindsAfter(5, 3)], [21, 5, 3]);
});

Deno.test("a switch keeps what it can, and the board's matches", () => {
  const faces = levelOf(["ABAB"], { faces: ["cat", photo("Ana")] });
  const { pairs, board } = switched(faces, "pairs");
  assert.deepEqual([pairs, board], [[["cat", " "], [photo("Ana"), "Ana"]], ["ABab"]]);
  assert.deepEqual(
    format.problems({ ...faces, ...switched(faces, "pairs") }).map((
      { message, items },
    ) => [inEnglish(message), items]),
    [["Pair 1 has a blank side.", [0]]],
  );
  const back = switched(levelOf(["AbaB"], { pairs: PAIRS }), "faces");
  assert.deepEqual(back, {
    faces: ["cat", "dog", "fish"],
    pairs: undefined,
    kinds: 3,
    board: ["ABAB"],
  });
});

Deno.test("switching about and back loses nothing, and an edit on the way is kept", () => {
  const first = levelOf(["AbaB"], { pairs: PAIRS, faces: undefined });
  const switchTo = createSwitcher();
  const through = (level, ...sources) =>
    sources.reduce((level, to) => ({ ...level, ...switchTo(level, to) }), level);
  assert.deepEqual(through(first, "faces", "tiles", "pairs"), first);
  const faces = through(first, "tiles", "faces");
  assert.deepEqual(faces.faces, ["cat", "dog", "fish"]);
  assert.deepEqual(through({ ...faces, faces: ["cow", "hen"] }, "pairs").pairs, [["cow", " "], [
    "hen",
    " ",
  ]]);
});

Deno.test("pasted text is parted into pairs only where it is meant so", () => {
  const lines = (text, mayBePairs = true) => linesOf(text, mayBePairs).lines;
  assert.deepEqual(lines("cat = 猫\r\ndog = 狗\r\n"), PAIRS.slice(0, 2));
  assert.deepEqual(lines("1\tcat\t猫\n2\tdog\t狗"), PAIRS.slice(0, 2));
  assert.deepEqual(lines("yes, please\nice cream\ntea"), [["yes, please"], ["ice cream"], ["tea"]]);
  assert.deepEqual(lines("2 + 2 = 4", false), [["2 + 2 = 4"]]);
  const headed = linesOf("English\tChinese\ncat\t猫", true);
  assert.deepEqual([headed.lines, headed.remarks.map(inEnglish)], [[PAIRS[0]], [
    "Left out as a header: English, Chinese",
  ]]);
});

Deno.test("a paste fills down from its cell, and names all that it leaves out", () => {
  const column = withPasted([["cat", photo("x")]], "pairs", { row: 0, side: 1 }, [["猫"], ["狗"]]);
  assert.deepEqual(column, {
    rows: [["cat", { ...photo("x"), text: "猫" }], [" ", "狗"]],
    remarks: [],
  });
  const lines = [["x".repeat(41), "y"], ["a", "b", "note"], ...words(27).map((it) => [it, it])];
  const { rows, remarks } = withPasted([], "pairs", { row: 0, side: 1 }, lines);
  assert.deepEqual([rows.length, rows[0]], [26, ["a", "b"]]);
  assert.match(
    remarks.map(inEnglish).join("|"),
    /40 characters: x+…\|.*: note\|.*leaves out 2: w25, w26\./,
  );
});

Deno.test("a picture joins the word that it is named like, and those with no room are named", () => {
  const start = { row: 0, side: 0 };
  const { rows } = withPictures(
    [["Cat", " "], ["dog", "狗"]],
    "pairs",
    ["cat", "dog", "Ana"].map(photoRow),
    1e6,
  );
  assert.deepEqual(rows, [["Cat", photo("cat")], [photo("dog"), "狗"], [photo("Ana"), "Ana"]]);
  const nearlyFull = withPasted([], "faces", start, [words(51)]).rows;
  const said = (rows, bytes) =>
    withPictures(rows, "faces", ["a", "b"].map(photoRow), bytes).remarks.map(inEnglish);
  assert.deepEqual(said(nearlyFull, 1e6), ["A level holds 52 faces, which leaves out 1: b.jpg"]);
  assert.deepEqual(said([], 400), ["Left out, as the level would pass its limit of 2 MB: b.jpg"]);
});

Deno.test("a board follows the list while it is empty or fitted, and never once it is drawn", () => {
  const pairs = words(12).map((word) => [word, word.toUpperCase()]);
  const { board, timeLimit } = pairsLevel(pairs);
  assert.deepEqual(keptFitting(linkLevel([".."]), { pairs }), { pairs, board, timeLimit });
  assert.deepEqual(keptFitting(pairsLevel(PAIRS, { timeLimit: 7 }), { pairs }), {
    pairs,
    board,
    timeLimit: 7,
  });
  const drawn = levelOf(["A?#?a"], { pairs: PAIRS });
  assert.deepEqual(keptFitting(drawn, { pairs }), { pairs });
  assert.equal(rowsOnBoard(drawn), 2);
  const fitted = { ...drawn, ...fitChanges(drawn) };
  assert.deepEqual([rowsOnBoard(fitted), fitChanges(fitted)], [3, undefined]);
});
