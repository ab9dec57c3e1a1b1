import assert from "node:assert/strict";
import { importedPack, importOf, refusalOf } from "../../../support/files.ts";
import { sheetRows, workbookParts, zipOf } from "../../../support/other_tools.ts";

const workbook = (...parts: Parameters<typeof workbookParts>) => zipOf(workbookParts(...parts));
const PAIR = sheetRows([[1, 1]]);

Deno.test("a sheet reads as its CSV does, without its margin", async () => {
  const rows = sheetRows([[], ["", "Yard"], ["", "x", "#", ""], ["", "", "x", "x"], ["", "x"]]);
  const { level, leftOut } = await importOf(workbook({ Sheet1: rows, Sheet2: "" }));
  assert.deepEqual([level.title, level.board, leftOut], ["Yard", ["?#.", ".??", "?.."], []]);
  const boxes = await importOf(workbook({ a: sheetRows([[true, false], [false, true]]) }));
  assert.deepEqual(boxes.level.board, ["?.", ".?"]);
});

Deno.test("reads shared and rich text, formulas' values and cells without a place", async () => {
  const strings =
    "<sst><si><t>cat</t></si><si><r><t>c</t></r><r><t>at</t></r><rPh><t>x</t></rPh></si></sst>";
  const rows = `<row><c t="s"><v>0</v></c><c><f>1+1</f><v>2</v></c></row>
    <row><c><v>2.0</v></c><c t="s"><v>1</v></c></row>`;
  const { level } = await importOf(workbook({ a: rows }, { "xl/sharedStrings.xml": strings }));
  assert.deepEqual(level.board, ["BA", "AB"]);
});

Deno.test("colours are the values of a sheet that has no others", async () => {
  const fill = (rgb: string) =>
    `<fill><patternFill patternType="solid"><fgColor rgb="${rgb}"/></patternFill></fill>`;
  const styles = {
    "xl/styles.xml": `<styleSheet><fills>${fill("FFFFFFFF")}${fill("FFFF0000")}</fills>
      <cellXfs><xf fillId="0"/><xf fillId="1"/></cellXfs></styleSheet>`,
  };
  const painted = await importOf(
    workbook({ a: '<row><c s="1"/><c s="0"/><c s="1"/></row>' }, styles),
  );
  assert.deepEqual([painted.level.board, painted.leftOut], [["?.?"], []]);
  const both = await importOf(workbook({ a: `${PAIR}<row><c s="1"/></row>` }, styles));
  assert.deepEqual(both.leftOut, ["The colours of the cells."]);
});

Deno.test("several grids make a pack, and other sheets are named", async () => {
  const Notes = sheetRows([["Ask Ana", "about the timer"]]);
  const { boards, leftOut } = await importedPack(
    workbook({ One: PAIR, Notes, _old: PAIR, Two: PAIR }),
  );
  assert.deepEqual(boards, [["One", ["??"]], ["Two", ["??"]]]);
  assert.match(leftOut.join(), /^2 sheets .*: _old, Notes\.$/);
});

Deno.test("refuses a workbook that is broken or past a limit, and says why", async () => {
  const bomb = workbook({ a: " ".repeat(17 * 2 ** 20) });
  const lying = bomb.slice();
  const header = new TextDecoder("latin1").decode(bomb).indexOf("xl/worksheets/s0.xml") - 30;
  new DataView(lying.buffer).setUint32(header + 22, 100, true);
  const cases: [Uint8Array, RegExp][] = [
    [workbook({ Plan: '<row><c t="e"><v>#DIV/0!</v></c></row>' }), /^Plan: .*error #DIV\/0!/],
    [workbook({ a: '<row><c r="B1"><f>1+1</f><v/></c></row>' }), /cell B1 has no saved value/],
    [workbook({ a: `${PAIR}<row r="1048576"><c r="XFD1"><v>1</v></c></row>` }), /64 × 64/],
    [workbook({ a: "<a>".repeat(50_000) }), /too deep/],
    [workbook({ a: "<a/>".repeat(400_001) }), /400,000 tags/],
    [workbook({ a: "" }), /empty/],
    [workbook({ a: PAIR }).slice(0, -40), /cut off or damaged/],
    [zipOf({ "content.xml": "<a/>" }), /zip archive.*\.xlsx or CSV/],
    [bomb, /16 MB/],
    [lying, /16 MB/],
  ];
  for (const [bytes, words] of cases) assert.match(await refusalOf(importOf(bytes)), words);
});
