import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  areaAround,
  areaOf,
  cellsIn,
  filledRows,
  flipped,
  markAt,
  painted,
  type Rows,
} from "../../../editor/grid/model/rows.ts";
import {
  ellipse,
  line,
  mirrored,
  rectangle,
  region,
  straightened,
} from "../../../editor/grid/model/shapes.ts";
import type { Cell } from "../../../game/core/level.ts";
import { anyArea, anyCell, anyRows, check } from "../../support/grids/grid_arbitraries.ts";

function picture(shape: typeof ellipse, width: number, height: number, filled: boolean): Rows {
  const area = { x: 0, y: 0, width, height };
  return painted(filledRows(area, "."), shape(area, filled), "#");
}

Deno.test("a line runs from end to end without a gap or a spare cell", async () => {
  await check(fc.property(anyCell, anyCell, (from, to) => {
    const cells = line(from, to);
    assert.deepEqual([cells[0], cells.at(-1)], [from, to]);
    for (const [index, [x, y]] of cells.slice(1).entries()) {
      assert.equal(Math.max(Math.abs(x - cells[index][0]), Math.abs(y - cells[index][1])), 1);
    }
  }));
});

Deno.test("Shift turns a line to the nearest level, upright or diagonal", () => {
  assert.deepEqual(straightened([0, 0], [7, 2]), [7, 0]);
  assert.deepEqual(straightened([0, 0], [-1, 5]), [0, 5]);
  assert.deepEqual(straightened([0, 0], [4, -3]), [4, -4]);
});

Deno.test("small shapes look like what they are", () => {
  assert.deepEqual(picture(rectangle, 4, 3, false), ["####", "#..#", "####"]);
  assert.deepEqual(picture(ellipse, 3, 3, true), [".#.", "###", ".#."]);
  assert.deepEqual(picture(ellipse, 4, 4, true), [".##.", "####", "####", ".##."]);
  assert.deepEqual(picture(ellipse, 5, 5, false), [".###.", "#...#", "#...#", "#...#", ".###."]);
});

Deno.test("a shape fills its area to all four sides, and is symmetric both ways", async () => {
  const shapes = fc.constantFrom(rectangle, ellipse);
  await check(fc.property(shapes, anyArea, fc.boolean(), (shape, area, filled) => {
    assert.deepEqual(areaAround(shape(area, filled)), area);
    const rows = picture(shape, area.width, area.height, filled);
    assert.deepEqual([flipped(rows, "across"), flipped(rows, "down")], [rows, rows]);
  }));
});

Deno.test("filling an outlined ellipse gives the filled one, and does not leak", async () => {
  const side = fc.integer({ min: 3, max: 40 });
  await check(fc.property(side, side, (width, height) => {
    const outline = picture(ellipse, width, height, false);
    const filled = painted(outline, region(outline, [width >> 1, height >> 1]), "#");
    assert.deepEqual(filled, picture(ellipse, width, height, true));
  }));
});

Deno.test("a region is what spreading from cell to cell reaches", async () => {
  function spread(rows: Rows, start: Cell): Rows {
    let reached = painted(rows, [start], "*");
    for (const _ of cellsIn(areaOf(rows))) {
      const next = cellsIn(areaOf(rows)).filter(([x, y]) =>
        rows[y][x] === markAt(rows, start) &&
        [reached[y][x - 1], reached[y][x + 1], reached[y - 1]?.[x], reached[y + 1]?.[x]].includes(
          "*",
        )
      );
      reached = painted(reached, next, "*");
    }
    return reached;
  }
  await check(fc.property(anyRows, anyCell, (rows, start) => {
    assert.deepEqual(painted(rows, region(rows, start), "*"), spread(rows, start));
  }));
  assert.equal(region(filledRows({ width: 64, height: 64 }, "."), [5, 5]).length, 4096);
});

Deno.test("mirrored cells make a board symmetric on the axes that are on", async () => {
  const axes = fc.record({ across: fc.boolean(), down: fc.boolean() });
  await check(fc.property(anyArea, fc.array(anyCell), axes, (board, cells, on) => {
    const blank = filledRows(board, ".");
    const rows = painted(blank, mirrored(cells, board, on), "#");
    assert.deepEqual(painted(rows, cells, "#"), rows);
    if (on.across) assert.deepEqual(flipped(rows, "across"), rows);
    if (on.down) assert.deepEqual(flipped(rows, "down"), rows);
    if (!on.across && !on.down) assert.deepEqual(rows, painted(blank, cells, "#"));
  }));
});
