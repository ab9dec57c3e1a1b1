/** One shape as many tools write it, and text that is no grid at all. */
import assert from "node:assert/strict";
import { importedPack, importOf, refusalOf } from "../../../support/files.ts";

const SHAPE = ["?.?", ".??"];

const WHOLE: Record<string, string> = {
  JavaScript: "export const LEVEL: number[][] = [\n  [1, 0, 1],\n  [0, 1, 1],\n];",
  Python: "grid = [[True, False, True],\n        [False, True, True]]",
  "Python tuples": "((1, None, 1), (None, 1, 1))",
  "Python strings": "[['x', ' ', 'x'], [' ', 'x', 'x']]",
  "printed rows": "[1, 0, 1]\n[0, 1, 1]",
  "NumPy's print": "[[1. 0. 1.]\n [0. 1. 1.]]",
  "NumPy's repr": "array([[1, 0, 1],\n       [0, 1, 1]], dtype=int8)",
  "NumPy's savetxt": "1.00e+00 0.00e+00 1.00e+00\n0.00e+00 1.00e+00 1.00e+00",
  Lua: "local m = {\n  [1] = {1, 0, 1},\n  [2] = {0, 1, 1}\n}",
  "bare braces": "{{1,0,1},{0,1,1}}",
  Go: "var m = [2][3]int{\n\t{1, 0, 1},\n\t[]int{0, 1, 1},\n}",
  Rust: "const M: [[u8; 3]; 2] = [[1u8, 0, 1], [0, 1, 1]];",
  "Rust's vec!": "let m = vec![vec![1, 0, 1], vec![0, 1, 1]];",
  "C#": "int[,] m = new int[2, 3]\n{\n  { 1, 0, 1 },\n  { 0, 1, 1 }\n};",
  "jagged C#": "var m = new int[][] { new int[] {1, 0, 1}, new[] {0, 1, 1} };",
  C: "static const char m[2][3] = {{0x01, 0x00, 0x01}, {0, 1, 1}};",
  Kotlin: "val m = arrayOf(intArrayOf(1, 0, 1), intArrayOf(0, 1, 1))",
  MATLAB: "m = [1 0 1; 0 1 1];",
  "named cells": "m = [[T, _, T], [_, T, T]]",
  "a flat array in rows": "int m[] = {\n  1, 0, 1,\n  0, 1, 1,\n};",
  "an array of strings": "rows = ['*-*',\n  '-**']",
  "a string of lines": "const m = `\n  101\n  011\n`;",
  "a flat list and its width": '{"cols": 3, "rows": 2, "tiles": [1,0,1,0,1,1]}',
  "JSON's booleans": "[[true,false,true],[false,true,true]]",
  "a size above the rows": "2 3\n1 0 1\n0 1 1",
  "a height above the rows": "2\n1 0 1\n0 1 1",
  "Spanish check boxes": "VERDADERO;FALSO;VERDADERO\nFALSO;VERDADERO;VERDADERO",
  "German check boxes": "WAHR\tFALSCH\tWAHR\nFALSCH\tWAHR\tWAHR",
  "Russian check boxes": "ИСТИНА;ЛОЖЬ;ИСТИНА\nЛОЖЬ;ИСТИНА;ИСТИНА",
  "drawn check boxes": "☑,☐,☑\n☐,☑,☑",
  "spaced check boxes": "True False True\nFalse True True",
};

const IN_PART: Record<string, [text: string, leftOut: RegExp]> = {
  "Python's comments": [
    "import numpy as np\nm = np.array([\n [1,0,1], # top [1]\n [0,1,1]])",
    /top \[1\], import/,
  ],
  "Lua's comments": ["-- it's mine\nreturn {{1,0,1}, --[[ 2 ]] {0,1,1}}", /it's mine, 2/],
  "C's comments": ["/* v2 */\nint m[2][3] = {{1,0,1}, // {9}\n{0,1,1}};", /v2, \{9\}/],
  "another game's JSON": [
    '{"level": 7, "grid": [[1,0,1],[0,1,1]], "spawns": [[0,1],[2,2]]}',
    /level, spawns/,
  ],
  "a nested grid": ['{"v": 1, "stage": {"cells": [[1,0,1],[0,1,1]]}}', /field v/],
  "a JavaScript object": ["{ id: 3, map: [[1,0,1],[0,1,1]] }", /id: 3/],
  "pandas' CSV": [",0,1,2\n0,1,0,1\n1,0,1,1", /header.*0, 1, 2.*index.*0, 1/],
  "pandas' CSV without an index": ["0,1,2\n1,0,1\n0,1,1", /header/],
  "pandas' print": ["   0  1  2\n0  1  0  1\n1  0  1  1", /header.*index/],
  "pandas' Markdown": [
    "|    | 0 | 1 | 2 |\n|---:|--:|--:|--:|\n| 0 | 1 | 0 | 1 |\n| 1 | 0 | 1 | 1 |",
    /header.*index/,
  ],
  "R's CSV": ['"","V1","V2","V3"\n"1",1,0,1\n"2",0,1,1', /header.*index/],
  "R's print": ["     [,1] [,2] [,3]\n[1,]    1    0    1\n[2,]    0    1    1", /header.*index/],
  "a sheet's own letters": ["\tA\tB\tC\n1\tx\t\tx\n2\t\tx\tx", /header.*index/],
  "a named index": ["y\\x;1;2;3\n1;1;0;1\n2;0;1;1", /header.*index/],
  "a header of numbered words": ["Columna 1;Columna 2;Columna 3\n1;0;1\n0;1;1", /header/],
  "a header of names": ["left,middle,right\n1,0,1\n0,1,1", /header row: left/],
  "a header of letters": ["| A | B | C |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 1 | 1 |", /header/],
  "notes at the side": ["x,,x,,too easy?\n,x,x,,", /beside the grid: too easy/],
  "NumPy's comment": ["# t v\n1.0 0.0 1.0\n0.0 1.0 1.0\n# done", /done/],
  "a header in JSON": ['[["c1","c2","c3"],[1,0,1],[0,1,1]]', /header/],
  "an index alone": ["row1,1,0,1\nrow2,0,1,1", /^The index column: row1, row2\.$/],
};

Deno.test("one shape is read whole from many tools", async () => {
  for (const [tool, text] of Object.entries(WHOLE)) {
    const { level, leftOut } = await importOf(text).catch((error) =>
      assert.fail(`${tool}: ${error}`)
    );
    assert.deepEqual([tool, level.board, level.title, leftOut], [tool, SHAPE, "Untitled", []]);
  }
});

Deno.test("what stands round the shape is left out, and named", async () => {
  for (const [tool, [text, words]] of Object.entries(IN_PART)) {
    const { level, leftOut } = await importOf(text).catch((error) =>
      assert.fail(`${tool}: ${error}`)
    );
    assert.deepEqual([tool, level.board], [tool, SHAPE]);
    assert.match(leftOut.join(" "), words, tool);
  }
});

Deno.test("a header can be kept, and a row of rising tiles left out", async () => {
  const header = await importOf("0,1,2\n1,0,1\n0,1,1", { keep: new Map([["Header", true]]) });
  assert.deepEqual([header.level.board, header.leftOut], [[".AB", "A.A", ".AA"], []]);
  const tiles = await importOf("1,2,3\n3,2,1", { keep: new Map([["Header", false]]) });
  assert.deepEqual(tiles.level.board, ["CBA"]);
});

Deno.test("a list of grids is a pack", async () => {
  const [a, b] = ["[[1,1],[0,0]]", "[[0,0],[1,1]]"];
  const lists = [
    `[${a}, ${b}]`,
    `[{"map": ${a}}, {"map": ${b}}]`,
    `{"levels": [{"board": ${a}}, {"board": ${b}}]}`,
    `{"level1": ${a}, "level2": ${b}}`,
    `LEVELS = [\n${a},\n${b},\n]`,
    `level1 = ${a}\nlevel2 = ${b}`,
    `const all = [{map: ${a}}, {map: ${b}}];`,
    `[["??", ".."], ["..", "??"]]`,
  ];
  for (const list of lists) {
    const { boards } = await importedPack(list, { fileName: "set.txt" });
    assert.deepEqual(boards, [["set 1", ["??", ".."]], ["set 2", ["..", "??"]]], list);
  }
  const titled = await importedPack("Top\n1,1\n0,0\n\nBottom\n0,0\n1,1\n");
  assert.deepEqual(titled.boards, [["Top", ["??", ".."]], ["Bottom", ["..", "??"]]]);
  const named = await importedPack(`[{"name": "Top", "map": ${a}, "time": 9}, {"map": ${b}}]`);
  assert.deepEqual([named.boards[0][0], named.leftOut], ["Top", ["The field time."]]);
  assert.match(await refusalOf(importOf(`[{"map": ${a}}, {"id": 2}]`)), /^\[1\]: .*a grid/);
  assert.match(
    await refusalOf(importOf(`{"map": ${a}, "tiles": ${b}}`)),
    /several grids.*map, tiles/,
  );
});

const NO_GRIDS: [cause: RegExp, ...texts: string[]][] = [
  [
    /ordinary writing/,
    "hello\nworld",
    "Dear Ana, thanks.\nSee you, Li",
    "One, two, three, go\nRed, green, blue, stop",
    "to be or not\nto be or what",
    "Buy milk.\nBuy milk.",
    "床前明月光，疑是地上霜。\n举头望明月，低头思故乡。",
    "Title\n=====",
    "It was a long day, and it went on. ".repeat(900),
  ],
  [/an address/, "https://example.org/a,b,c?d=1", "www.example.org/levels"],
  [
    /HTML or XML/,
    "<table><tr><td>1</td><td>1</td></tr></table>",
    '<?xml version="1.0"?>\n<svg/>',
    "See <b>1,1</b>",
  ],
  [
    /source code/,
    "a = 1;\nb = 2;",
    "width = 6\nheight = 6",
    "function add(a, b) {\n  return a + b;\n}",
    "for x in range(3):\n    print(x, x)",
    "body {\n  margin: 0;\n}",
    "m = [[1,0,1],\n[0,1,",
    `def f():\n${"    step(a)\n".repeat(20)}    return [[1, 0], [0, 1]]`,
  ],
  [
    /a log/,
    "[12:00:01] INFO up\n[12:00:02] INFO down",
    "2024-05-01 10:00:00,1,ok\n2024-05-01 10:00:01,1,ok",
  ],
  [
    /table of data/,
    "name,age,team\nAna,31,1\nLi,28,1\n",
    "width,6\nheight,7\n",
    "year,sales\n2020,13\n2021,17\n",
    "1.25,3.5\n2.75,9.1\n",
  ],
  [
    /not a level/,
    "-----",
    "()()\n()()",
    "a=1\nb=2",
    "192.168.0.1\n192.168.0.2",
    ":-)\n:-(",
    "9f86d081884c\n7d659a2feaa0",
  ],
  [/shortened/, "[[1 0 1 ... 0 1 1]\n [0 1 1 ... 1 0 1]]"],
  [/cut off/, "[[1,0,1],[0,1,"],
  [/too deep/, `m = ${"[".repeat(40)}1${"]".repeat(40)}`],
];

Deno.test("ruled lines are no board", async () => {
  assert.ok(await refusalOf(importOf("-----\n=====\n*****")));
});

Deno.test("text that is not clearly a grid is refused with its cause", async () => {
  for (const [cause, ...texts] of NO_GRIDS) {
    for (const text of texts) {
      const said = await refusalOf(importOf(text)).catch(() => "It became a board");
      assert.match(said, cause, `${text.slice(0, 80)}\n${said}`);
    }
  }
});
