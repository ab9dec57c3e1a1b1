import assert from "node:assert/strict";
import { resize } from "../../../editor/grid/model/grid.ts";
import { nameOf } from "../../../editor/grid/model/paints.ts";
import { followPalette } from "../../../editor/grid/tools/choices.ts";
import {
  copySelection,
  pastePiece,
  pieceIn,
} from "../../../editor/grid/tools/selection_commands.ts";
import { linkGrid } from "../../../editor/link/link_grid.ts";
import { signal } from "@preact/signals";
import { inEnglish } from "../../../game/level/english.ts";
import { linkLevel } from "../../../game/link/new_level.ts";
import { loadSchemas } from "../../../game/level/schema/schema.ts";
import { loadMessages } from "../../../game/ui/words/language.ts";
import { linkTools, openTools } from "../../support/grids/grid_tools.ts";

await loadMessages("grid", "link");
const schemas = await loadSchemas("link");

function open(board, covers) {
  const level = linkLevel(board, covers && { format: 2, covers });
  const tools = openTools(linkTools(), level, schemas);
  return {
    ...tools,
    drag: (from, to = from, more) => tools.pointer.press(tools.at(from, more)).end(tools.at(to)),
    layers: () => [tools.history.present.value.board, tools.history.present.value.covers],
  };
}

Deno.test("ice goes on tiles alone, is mirrored, and raises the format", () => {
  const { key, drag, layers, history } = open(["A#?..%?B"]);
  key("6");
  key("m");
  drag([0, 0], [3, 0]);
  assert.deepEqual(layers(), [["A#?..%?B"], ["*.*...**"]]);
  assert.equal(history.present.value.format, 2);
  history.undo();
  assert.deepEqual([layers()[1], history.present.value.format], [undefined, 1]);
});

Deno.test("ice stays on a repainted tile, and comes off by its paint, the right button or a wall", () => {
  const { key, drag, layers } = open(["AAAA"], ["****"]);
  drag([0, 0]);
  assert.deepEqual(layers(), [["?AAA"], ["****"]]);
  key("7");
  drag([1, 0]);
  key("6");
  drag([2, 0], [2, 0], { secondary: true });
  key("5");
  drag([3, 0]);
  assert.deepEqual(layers(), [["?AA%"], ["*..."]]);
  key("e");
  drag([0, 0]);
  assert.deepEqual(layers(), [[".AA%"], undefined]);
});

Deno.test("ice moves, flips, resizes and is copied with its tile", () => {
  const { key, drag, layers, grid } = open(["AB.."], ["*..."]);
  key("v");
  drag([0, 0], [1, 0]);
  key("ArrowRight");
  key("x");
  assert.deepEqual(layers(), [[".BA."], ["..*."]]);
  const copied = copySelection(grid);
  assert.equal(copied, "B\tA*");
  resize(grid, { x: 1, y: -1, width: 2, height: 2 });
  assert.deepEqual(layers(), [["..", "BA"], ["..", ".*"]]);
  assert.equal(inEnglish(nameOf(grid.style, grid.rows.value[1][1])), "0 under ice");

  const other = open([".."]);
  pastePiece(other.grid, pieceIn(other.grid, copied));
  assert.deepEqual(other.layers(), [["BA"], [".*"]]);
  assert.equal(pieceIn(other.grid, "#*"), undefined);
});

Deno.test("the palette has just the letters with a face, and gives up one that loses it", () => {
  const level = signal(linkLevel(["??"], { format: 2, pairs: [["cat", "猫"], ["dog", "狗"]] }));
  const { grid, key } = openTools(linkGrid(level, signal({})), level.value);
  const stop = followPalette(grid);
  const paints = () => grid.style.palette.paints.map(({ mark, name }) => mark + inEnglish(name));
  assert.deepEqual(paints(), ["Acat", "a猫", "Bdog", "b狗"]);
  key(",");
  assert.equal(grid.paint.value, "b");
  level.value = { ...level.value, pairs: undefined, faces: ["x", "y"] };
  assert.deepEqual([paints(), grid.paint.value], [["Ax", "By"], "A"]);
  stop();
});
