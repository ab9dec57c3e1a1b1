import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Cell } from "../../../../game/core/level.ts";
import { GRAVITIES, mayTurn } from "../../../../game/link/board/gravity.ts";
import game from "../../../../game/link/rules.ts";
import { createBoardViewport } from "../../../../game/link/view/board_viewport.ts";
import { cellUnder, centreOf, fitLayout } from "../../../../game/link/view/layout.ts";
import { linkLevel } from "../../../support/grids/link_levels.ts";
import { afterMatch } from "../../../support/grids/link_reference.ts";

const side = fc.integer({ min: 1, max: 64 });
const pixels = fc.integer({ min: 240, max: 2000 });
const layouts = fc.record({
  board: fc.record({ width: side, height: side }),
  size: fc.record({ width: pixels, height: pixels }),
  density: fc.constantFrom(1, 1.25, 2, 2.625, 3),
});

const PHONE = { width: 390, height: 690 };

function shown({ width, height }, gravity, size = PHONE, density = 3) {
  const rows = Array(height).fill("A".repeat(width));
  const state = game.start(linkLevel(rows, { gravity }), { seed: 1 });
  const viewport = createBoardViewport(state);
  viewport.resize(size, density);
  return { state, viewport };
}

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

      const { viewport } = shown(board, "none", size, density);
      viewport.zoomBy(60 / layout.scale, { x: 0, y: 0 });
      viewport.reveal(cell);
      const zoomed = viewport.layout.value;
      const { x, y } = centreOf(zoomed, cell);
      const half = viewport.zoomable.value ? 29 : layout.scale / 2;
      assert.ok(x >= half && y >= half && x <= size.width - half && y <= size.height - half);
      assert.deepEqual(cellUnder(zoomed, { x, y }), cell);
    }),
    { seed: 8, numRuns: 500 },
  );
});

Deno.test("a board is turned only where upright tiles would be too small", () => {
  const board = { width: 18, height: 8 };
  assert.equal(fitLayout(board, { width: 390, height: 690 }, 3).turned, true);
  assert.equal(fitLayout(board, { width: 800, height: 1200 }, 2).turned, false);
});

Deno.test("a board is turned only if its tiles then still slide the way that is named", () => {
  const turn = (rows: string[]): string[] =>
    [...rows[0]].map((_, x) => rows.map((row) => row[x]).reverse().join(""));
  // One tile in each quarter, so that the order of two pulls makes no difference.
  const rows = ["......", ".A..B.", "......", "......", ".C..D.", "......"];
  for (const gravity of GRAVITIES) {
    const looksTheSame = afterMatch(turn(rows), [], gravity).join() ===
      turn(afterMatch(rows, [], gravity)).join();
    assert.equal(mayTurn(gravity), looksTheSame, gravity);
    const { viewport } = shown({ width: 18, height: 8 }, gravity);
    assert.equal(viewport.layout.value.turned, looksTheSame, gravity);
  }
});

Deno.test("each board keeps its own turn and zoom, also while the no-move panel takes room", () => {
  const [one, other] = [1, 2].map(() => shown({ width: 30, height: 16 }, "none"));
  one.viewport.keepUpright();
  assert.deepEqual([one, other].map(({ viewport }) => viewport.layout.value.turned), [false, true]);

  other.viewport.zoomBy(2);
  const { scale } = other.viewport.layout.value;
  other.state.stuck = true;
  other.viewport.resize({ width: 390, height: 380 }, 3);
  assert.equal(other.viewport.layout.value.turned, true);
  assert.equal(other.viewport.layout.value.scale, scale);
});
