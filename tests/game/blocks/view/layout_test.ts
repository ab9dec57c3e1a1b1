import assert from "node:assert/strict";
import type { Box } from "../../../../game/blocks/view/drawing/art.ts";
import { layOut } from "../../../../game/blocks/view/drawing/layout.ts";
import { boxAt, SKY_ROWS } from "../../../../game/blocks/view/drawing/well.ts";

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

Deno.test("every field and its panels fit every screen without touching", () => {
  const screens = [[360, 380], [360, 440], [390, 640], [390, 300], [594, 330], [1280, 738]];
  for (const [width, height] of screens) {
    for (let columns = 4; columns <= 30; columns++) {
      for (let rows = 8; rows <= 40; rows++) {
        const { well, hold, next, progress } = layOut({ width, height }, [columns, rows]);
        const boxes = [boxAt(well, 0, 0, columns, rows + SKY_ROWS), hold, next, progress];
        const name = `${columns}×${rows} on ${width}×${height}`;
        for (const [index, box] of boxes.entries()) {
          assert.ok(box.x >= 0 && box.x + box.width <= width, name);
          assert.ok(box.y >= 0 && box.y + box.height <= height, name);
          assert.ok(!boxes.slice(0, index).some((other) => overlap(box, other)), name);
        }
      }
    }
  }
});
