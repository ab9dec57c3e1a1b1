import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fromClipboardText, toClipboardText } from "../../../editor/grid/model/clipboard_text.ts";
import {
  areaOf,
  cellsIn,
  differences,
  markAt,
  overlap,
  painted,
} from "../../../editor/grid/model/rows.ts";
import {
  duplicated,
  lifted,
  moved,
  pasted,
  settled,
} from "../../../editor/grid/model/selection.ts";
import { anyArea, anyCell, anyRows, check, MARKS } from "../../support/grids/grid_arbitraries.ts";

Deno.test("a selection that wanders, over the edge too, and comes back has changed nothing", async () => {
  await check(fc.property(anyRows, anyArea, fc.array(anyCell), (rows, wanted, steps) => {
    const area = overlap(wanted, areaOf(rows)) ?? areaOf(rows);
    const away = steps.reduce((selection, step) => moved(selection, ...step), lifted(rows, area));
    assert.ok(overlap(away.area, areaOf(rows)));
    assert.deepEqual(settled(moved(away, area.x - away.area.x, area.y - away.area.y)), rows);
  }));
});

Deno.test("the empty cells of a moved piece are see-through; those of a pasted one are not", () => {
  const selection = lifted(["A.##"], { x: 0, y: 0, width: 2, height: 1 });
  assert.deepEqual(settled(moved(selection, 2, 0)), ["..A#"]);
  assert.deepEqual(settled(pasted(["####"], ["A."], [9, 9])), ["##A."]);
});

Deno.test("a duplicate goes to the first side that has room", () => {
  const copy = (rows: string[], x: number, y: number): readonly string[] =>
    settled(duplicated(lifted(rows, { x, y, width: 2, height: 1 })));
  assert.deepEqual(copy(["A#..", "...."], 0, 0), ["A#A#", "...."]);
  assert.deepEqual(copy([".A#.", "...."], 1, 0), [".A#.", ".A#."]);
  assert.deepEqual(copy(["....", "..A#"], 2, 1), ["....", "A#A#"]);
  assert.deepEqual(copy(["....", ".A#."], 1, 1), [".A#.", ".A#."]);
});

Deno.test("copied cells come back, also from a spreadsheet that adds line ends", async () => {
  assert.equal(toClipboardText(["A.", "#?"]), "A\t.\n#\t?");
  await check(fc.property(anyRows, (rows) => {
    const text = toClipboardText(rows);
    assert.deepEqual(fromClipboardText(text, MARKS), rows);
    assert.deepEqual(fromClipboardText(`${text.replaceAll("\n", "\r\n")}\r\n`, MARKS), rows);
  }));
});

Deno.test("any other text is left for the importer", () => {
  for (
    const text of ["", "1\t0\n0\t1", "A\t\n\tA", "A\tA\nA", "A,A", "A#\n#A", '{"game":"link"}']
  ) {
    assert.equal(fromClipboardText(text, MARKS), undefined, text);
  }
});

Deno.test("the differences between two boards hold each changed cell once, and no other", async () => {
  await check(fc.property(anyRows, fc.array(anyArea), (before, areas) => {
    const after = painted(before, areas.flatMap(cellsIn), MARKS[0]);
    const changed = cellsIn(areaOf(before)).filter((at) =>
      markAt(before, at) !== markAt(after, at)
    );
    assert.deepEqual(differences(before, after).flatMap(cellsIn).sort(), changed.sort());
  }));
});
