import assert from "node:assert/strict";
import { type Signal, signal } from "@preact/signals";
import * as fc from "fast-check";
import { chooseTool } from "../../../editor/grid/tools/choices.ts";
import { createGrid, type Grid } from "../../../editor/grid/model/grid.ts";
import type { GridStyle } from "../../../editor/grid/grid_game.ts";
import { areaOf, flipped, type Rows } from "../../../editor/grid/model/rows.ts";
import { beginStroke, type Modifiers } from "../../../editor/grid/tools/strokes.ts";
import { type Tool, TOOL_NAMES } from "../../../editor/grid/tools/tools.ts";
import type { Cell } from "../../../game/core/level.ts";
import { message } from "../../../game/core/message.ts";
import { anyCell, anyRows, check } from "../../support/grids/grid_arbitraries.ts";

const name = message("grid.wall");
const STYLE: GridStyle = {
  limits: { min: { width: 1, height: 1 }, max: { width: 9, height: 9 } },
  floor: false,
  paints: [{ mark: "#", name }],
  palette: { name, paints: [{ mark: "B", name }, { mark: "A", name }] },
  painter: () => () => {},
  tally: () => name,
};

const anyTool = fc.constantFrom(...TOOL_NAMES);
const anyPath = fc.array(anyCell, { minLength: 1 });

function open(start: Rows, tool: Tool): { grid: Grid; rows: Signal<Rows>; edits: Rows[] } {
  const rows = signal(start);
  const edits: Rows[] = [];
  const grid = createGrid(STYLE, rows, (next) => edits.push(rows.value = next));
  chooseTool(grid, tool);
  return { grid, rows, edits };
}

function drag(grid: Grid, [first, ...rest]: Cell[], modifiers?: Modifiers): void {
  const stroke = beginStroke(grid, first, modifiers);
  for (const cell of rest) stroke.move(cell);
  stroke.end();
}

Deno.test("a stroke is at most one edit, just as it was shown, and keeps the board's size", async () => {
  await check(fc.property(anyRows, anyTool, anyPath, (start, tool, path) => {
    const { grid, rows, edits } = open(start, tool);
    const stroke = beginStroke(grid, path[0]);
    for (const cell of path) stroke.move(cell);
    const shown = grid.preview.value?.rows;
    assert.equal(edits.length, 0);
    stroke.end();
    assert.deepEqual(rows.value, shown);
    assert.equal(edits.length, String(shown) === String(start) ? 0 : 1);
    assert.deepEqual(areaOf(rows.value), areaOf(start));
  }));
});

Deno.test("a cancelled stroke leaves no trace", async () => {
  await check(fc.property(anyRows, anyTool, anyPath, (start, tool, path) => {
    const { grid, edits } = open(start, tool);
    const stroke = beginStroke(grid, path[0]);
    for (const cell of path) stroke.move(cell);
    stroke.cancel();
    assert.deepEqual(
      [edits, grid.preview.value, grid.selection.value, grid.paint.value],
      [[], undefined, undefined, "#"],
    );
  }));
});

Deno.test("under the mirror, every tool keeps a symmetric board symmetric", async () => {
  await check(fc.property(anyRows, anyTool, anyPath, (half, tool, path) => {
    const { grid, rows } = open([...half, ...flipped(half, "down")], tool);
    grid.mirror.value = { across: false, down: true };
    drag(grid, path);
    assert.deepEqual(flipped(rows.value, "down"), rows.value);
  }));
});

Deno.test("a shape dragged past the edge stops there, and one wholly off the board is nothing", () => {
  const { grid, rows } = open(["....", "....", "...."], "rectangle");
  grid.filled.value = false;
  drag(grid, [[-2, 0], [-1, 2]]);
  drag(grid, [[1, 0], [9, 9]]);
  assert.deepEqual(rows.value, [".###", ".#.#", ".###"]);
});

Deno.test("the picker takes a paint and gives the last painting tool back", () => {
  const { grid } = open(["A."], "line");
  chooseTool(grid, "picker");
  drag(grid, [[0, 0]]);
  assert.deepEqual([grid.paint.value, grid.palettePaint.value, grid.tool.value], [
    "A",
    "A",
    "line",
  ]);
});

Deno.test("an undo in the middle of a stroke is not overwritten", () => {
  const { grid, rows } = open(["A.."], "brush");
  const stroke = beginStroke(grid, [2, 0]);
  rows.value = ["..."];
  stroke.end();
  assert.deepEqual(rows.value, ["..#"]);
});

Deno.test("a selection follows undo, and ends when the board changes under it", () => {
  const { grid, rows } = open(["A.#."], "select");
  drag(grid, [[0, 0]]);
  drag(grid, [[0, 0], [2, 0]]);
  drag(grid, [[2, 0], [3, 0]]);
  assert.deepEqual(rows.value, ["..#A"]);
  rows.value = ["..A."];
  assert.equal(grid.selection.value?.area.x, 2);
  drag(grid, [[2, 0], [1, 0]], { alternate: true });
  assert.deepEqual(rows.value, [".AA."]);
  rows.value = ["####"];
  assert.equal(grid.selection.value, undefined);
});
