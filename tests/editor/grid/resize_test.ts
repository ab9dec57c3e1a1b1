import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  type Edge,
  EDGES,
  type Growth,
  GROWTHS,
  outlineOfSize,
  outlineWithEdge,
  trimmedOutline,
} from "../../../editor/grid/model/resize.ts";
import { areaOf, cropped, type Rows } from "../../../editor/grid/model/rows.ts";
import { anyRows, check } from "../../support/grids/grid_arbitraries.ts";

const LIMITS = { min: { width: 1, height: 1 }, max: { width: 12, height: 10 } };

function pulled(rows: Rows, edge: Edge, cells: number): Rows {
  return cropped(rows, outlineWithEdge(areaOf(rows), edge, cells, LIMITS));
}

Deno.test("each edge adds and cuts cells on its own side", () => {
  const rows = ["AB", "CD"];
  assert.deepEqual(EDGES.map((edge) => pulled(rows, edge, 1)), [
    [".AB", ".CD"],
    ["AB.", "CD."],
    ["..", "AB", "CD"],
    ["AB", "CD", ".."],
  ]);
  assert.deepEqual(
    EDGES.map((edge) => pulled(rows, edge, -1)),
    [["B", "D"], ["A", "C"], ["CD"], ["AB"]],
  );
});

Deno.test("an edge stops at the limits", () => {
  assert.deepEqual(pulled(["AB"], "left", 99), ["..........AB"]);
  assert.deepEqual(pulled(["AB"], "left", -99), ["B"]);
  assert.equal(pulled(["AB"], "bottom", 99).length, 10);
});

Deno.test("growing and shrinking back loses nothing, whichever edges move", async () => {
  const growths = fc.constantFrom(...Object.keys(GROWTHS) as Growth[]);
  await check(fc.property(anyRows, growths, fc.nat(5), fc.nat(5), (rows, growth, wider, taller) => {
    const board = areaOf(rows);
    const size = { width: board.width + wider, height: board.height + taller };
    const grown = cropped(rows, outlineOfSize(board, size, growth));
    assert.deepEqual(areaOf(grown), { x: 0, y: 0, ...size });
    assert.deepEqual(cropped(grown, outlineOfSize(size, board, growth)), rows);
  }));
});

Deno.test("trimming takes the empty edges alone, and leaves a blank board be", () => {
  assert.deepEqual(trimmedOutline(["....", ".A.#", "...."]), { x: 1, y: 1, width: 3, height: 1 });
  assert.equal(trimmedOutline(["A.", ".#"]), undefined);
  assert.equal(trimmedOutline(["..", ".."]), undefined);
});
