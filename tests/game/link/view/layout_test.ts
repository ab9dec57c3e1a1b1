import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Cell } from "../../../../game/core/level.ts";
import { GRAVITIES } from "../../../../game/link/board/gravity.ts";
import {
  cellUnder,
  centreOf,
  fitLayout,
  revealing,
  turnGravity,
  zoomed,
} from "../../../../game/link/view/layout.ts";
import { afterMatch } from "../../../support/link_reference.ts";

const side = fc.integer({ min: 1, max: 64 });
const pixels = fc.integer({ min: 240, max: 2000 });
const layouts = fc.record({
  board: fc.record({ width: side, height: side }),
  size: fc.record({ width: pixels, height: pixels }),
  density: fc.constantFrom(1, 1.25, 2, 2.625, 3),
});

Deno.test("a fitted board and its ring lie on the canvas, and each cell is found where it is drawn", async () => {
  await fc.assert(
    fc.property(layouts, fc.nat(), fc.nat(), ({ board, size, density }, column, row) => {
      const layout = fitLayout(board, size, density);
      for (const corner of [[-1, -1], [board.width, board.height]] as Cell[]) {
        const { x, y } = centreOf(layout, corner);
        assert.ok(x >= -1 && y >= -1 && x <= size.width && y <= size.height);
      }
      const cell: Cell = [column % board.width, row % board.height];
      assert.deepEqual(cellUnder(layout, centreOf(layout, cell)), cell);

      const { x, y } = centreOf(revealing(zoomed(layout, 60, { x: 0, y: 0 }), cell), cell);
      assert.ok(x >= 29 && y >= 29 && x <= size.width - 29 && y <= size.height - 29);
    }),
    { seed: 8, numRuns: 500 },
  );
});

Deno.test("a board is turned only where upright tiles would be too small", () => {
  const board = { width: 18, height: 8 };
  assert.equal(fitLayout(board, { width: 390, height: 690 }, 3).turned, true);
  assert.equal(fitLayout(board, { width: 800, height: 1200 }, 2).turned, false);
});

Deno.test("the gravity named on a turned board is the one that the player sees", () => {
  const turn = (rows: string[]): string[] =>
    [...rows[0]].map((_, x) => rows.map((row) => row[x]).reverse().join(""));
  const rows = [".A..B.", "C..D..", "..E..F", ".G..H."];
  // These two keep their names, though their pulls then come in the other order.
  for (const gravity of GRAVITIES.filter((name) => !name.endsWith("ward"))) {
    assert.deepEqual(
      afterMatch(turn(rows), [], turnGravity(gravity)),
      turn(afterMatch(rows, [], gravity)),
    );
  }
});
