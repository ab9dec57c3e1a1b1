import * as fc from "fast-check";
import assert from "node:assert/strict";
import { writeCsv } from "../../../../game/level/text/csv.ts";
import { FACES } from "../../../../game/link/board/marks.ts";
import { importOf, refusalOf, utf16 } from "../../../support/files.ts";

const BOARDS: [name: string, input: string | object, board: string[], title?: string][] = [
  ["the board's own marks", "A,#,?\n.,A,?\n", ["A#?", ".A?"]],
  ["one mark, which stays a face", "x,x\nx,x", ["xx", "xx"]],
  ["one value among blanks", "x,,x\n,x,x", ["?.?", ".??"]],
  ["0 and -1", "7;0\n-1;7", ["?.", ".?"]],
  ["numbers, as faces in their order", "10,2\n2,10", ["BA", "AB"]],
  ["words, beside marks that stay", "cat,A,#\n,A,cat", ["BA#", ".AB"]],
  ["pasted cells", "1\t\t1\r\n\t1\t1\r\n", ["?.?", ".??"]],
  ["quotes, spaces and decimals", '"1", 1.0 ,"0"\n"2",２,0.0', ["AA.", "BB."]],
  ["decimal commas", "1,0;0,0\n0,0;1,0", ["?.", ".?"]],
  ["a declared delimiter", "sep=|\n1|1", ["??"]],
  ["a blank row inside", "1,1\n,\n1,1", ["??", "..", "??"]],
  ["a blank edge, where blanks are empty cells", ",1,,1\n,1,1,1", [".?.?", ".???"]],
  ["a sheet's margin", ",,,\n,1,0,\n,0,1,\n,,,\n\n", ["?.", ".?"]],
  ["short rows", "1,1,1\n1", ["???", "?.."]],
  ["short rows of one face", "A,A,A\nA", ["AAA", "A.."]],
  ["exponents", "1.00E+00,2\n2,1", ["AB", "BA"]],
  ["a title", "My board,,\n,,\n1,,1\n1,,1", ["?.?", "?.?"], "My board"],
  ["a number as its title", "2048,\n1,0\n0,1", ["?.", ".?"], "2048"],
  ["a first row that is merely short", [[1], [2, 2]], ["A.", "BB"]],
  ["plain rows under a title of their own length", "庭院\n？？", ["??"], "庭院"],
  ["a title with a comma", "Wet, wild\n1;1\n0;0", ["??", ".."], "Wet, wild"],
  ["a formula as a title", '"=SUM(A1,B1)"\nA,A', ["AA"], "=SUM(A1,B1)"],
  ["a lone first cell that is no title", "cat,\ncat,", ["?", "?"]],
  ["an array of arrays", [[1, 0, null], [2, "2", 1]], ["A..", "BBA"]],
  ["an array of rows", ["A.", "#A"], ["A.", "#A"]],
  ["plain rows", "??..\n？＃AA\n", ["??..", "?#AA"]],
  ["plain rows of fixed faces", "ABCD\n????", ["ABCD", "????"]],
  ["plain rows under a title", "Garden\n??????\n??##??", ["??????", "??##??"], "Garden"],
  ["plain digits", "0110\n1001", [".??.", "?..?"]],
  ["plain art", " ** \n*  *\n ** ", [".??.", "?..?", ".??."]],
  ["spaced numbers", "1  0 12\n12 0  1", ["A.B", "B.A"]],
  ["spaced numbers that are all the same", "1 1\n1 1", ["??", "??"]],
  ["a picture with gaps", "x x\nx x", ["?.?", "?.?"]],
  ["one value among walls", "#,1,1\n1,1,#", ["#??", "??#"]],
  ["a Markdown table", "Yard\n\n| A | A |\n|:-:|---|\n| # | ? |\n", ["AA", "#?"], "Yard"],
  ["emoji", "🍎👩‍🌾\n👩‍🌾🍎", ["AB", "BA"]],
  ["crosses, walls and blanks", "x,#,\n,X,x", ["?#.", ".??"]],
  ["bars", "5|6|7\n7|6|5", ["ABC", "CBA"]],
  ["bars round padded cells", " |07|08| \n|08|07|", ["AB", "BA"]],
  ["a drawn frame", "┌───┬───┐\n│ 1 │   │\n├───┼───┤\n│ 1 │ 1 │\n└───┴───┘", ["?.", "??"]],
  ["a frame of dashes", "+---+---+\n| x | - |\n+---+---+\n| - | x |\n+---+---+", ["?.", ".?"]],
  ["a framed picture", "+---+\n|?.?|\n|#??|\n+---+", ["?.?", "#??"]],
  ["Markdown without outer bars", "1 | 0\n--|--\n0 | 1", ["?.", ".?"]],
  ["a blank Markdown header", "| | |\n|-|-|\n|1|0|\n|1|1|", ["?.", "??"]],
  ["a lone number in the top row", "205,,\n206,206,207", ["A..", "BBC"]],
  ["a lone number in the middle of it", ",250,\n1,1,2", [".C.", "AAB"]],
  ["a lone word in the top row", ",cat,\ndog,dog,pig", [".A.", "BBC"]],
  ["a lone word in the bottom row", "dog,dog,pig\ncat,,", ["BBC", "A.."]],
  ["a title in the style of its words", "Farm,\nCat,Dog\nDog,Cat", ["AB", "BA"], "Farm"],
  ["rising numbers that are tiles", "1,2,3\n1,2,3\n3,2,1", ["ABC", "ABC", "CBA"]],
  ["numbered words that are tiles", "t1,t2\nt2,t1", ["AB", "BA"]],
  ["spaced words", "cat dog\ndog cat", ["AB", "BA"]],
  ["squares", "⬜⬛\n⬛⬛", [".?", "??"]],
  ["a ragged picture", "  xx\n xxxx\nxx  xx", ["..??..", ".????.", "??..??"]],
  ["a maze with a few signs", "#####\n#@$.#\n#$@.#", ["#####", "#BA.#", "#AB.#"]],
  ["Excel's Unicode text", utf16("\ufeff庭院\t\r\n猫\t猫\r\n", "le"), ["??"], "庭院"],
];

for (const [name, input, board, title = "Untitled"] of BOARDS) {
  Deno.test(`a grid with ${name}`, async () => {
    const { level } = await importOf(input);
    assert.deepEqual([level.game, level.board, level.title], ["link", board, title]);
  });
}

Deno.test("lists each value, and lets it be reassigned", async () => {
  const { level, values } = await importOf("1,9,\n0,9,1", { assign: new Map([["9", "#"]]) });
  assert.deepEqual(level.board, ["A#.", ".#A"]);
  assert.deepEqual(values, [
    { value: "", count: 1, cell: "." },
    { value: "0", count: 1, cell: "." },
    { value: "1", count: 2, cell: "A" },
    { value: "9", count: 2, cell: "#" },
  ]);
});

Deno.test("says what it leaves out", async () => {
  const notes = await importOf("Title\nDraft two\n1,1\nMade on Monday");
  assert.deepEqual(notes.leftOut, ["Text beside the grid: Draft two, Made on Monday"]);
  const many = await importOf([Array.from({ length: 53 }, (_, index) => index + 1)]);
  assert.deepEqual(many.level.board, ["?".repeat(53)]);
  assert.match(many.leftOut[0], /53 values/);
});

Deno.test("refuses a grid that is broken or too large", async () => {
  assert.match(await refusalOf(importOf('1,1\n1,"1\n1,1')), /^Line 2: A cell opens/);
  assert.match(await refusalOf(importOf("1,#REF!")), /spreadsheet error #REF!/);
  const errors = ["#¡DIV/0!", "#¿NOMBRE?", "#N/D", "#NV", "#BEZUG!", "#ССЫЛКА!", "#Н/Д", "Err:502"];
  for (const error of errors) {
    assert((await refusalOf(importOf(`1;1\n${error};1`))).includes(`error ${error}.`), error);
  }
  assert.match(await refusalOf(importOf([[1], [{}]])), /^\[1\]\[0\]: Found \{\}/);
  for (const text of ["1,".repeat(65), "1,1\n".repeat(65), "??\n".repeat(99), "?".repeat(66)]) {
    assert.match(await refusalOf(importOf(text)), /64 × 64/);
  }
});

Deno.test("a board exported as CSV comes back the same", () => {
  const mark = fc.constantFrom(...`....####????${FACES}`);
  const boards = fc.integer({ min: 1, max: 6 }).chain((width) =>
    fc.array(fc.string({ unit: mark, minLength: width, maxLength: width }), { minLength: 1 })
  );
  return fc.assert(
    fc.asyncProperty(boards, async (board) => {
      assert.deepEqual((await importOf(writeCsv(board))).level.board, board);
    }),
    { seed: 4, numRuns: 500, examples: [[["A"]], [["."]], [["..", ".."]]] },
  );
});
