import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellOf, gridOf, spotAt, tileSpots } from "../../../game/link/board/grid.ts";
import { reachFinder } from "../../../game/link/board/in_reach.ts";
import { anyPair, listPairs } from "../../../game/link/board/pairs.ts";
import { findPath, linked } from "../../../game/link/board/paths.ts";
import { bestPath, boards, cellsWith, legalPairs } from "../../support/grids/link_reference.ts";

function assertListsPairs(rows: string[]): void {
  const grid = gridOf(rows);
  const listed = listPairs(grid).map((pair) => pair.map((spot) => cellOf(grid, spot)));
  const expected = legalPairs(rows);
  assert.deepEqual(listed.map(String).sort(), expected.map(String).sort());
  assert.equal(anyPair(grid) !== undefined, expected.length > 0);
}

Deno.test("a tile's reach is the tiles that are linked to it", async () => {
  await fc.assert(
    fc.property(boards("....#A", 9, 9), (rows) => {
      const grid = gridOf(rows);
      const [tiles, inReach] = [tileSpots(grid), reachFinder(grid)];
      for (const a of tiles) {
        assert.deepEqual(
          new Set(inReach(a)),
          new Set(tiles.filter((b) => a !== b && linked(grid, a, b))),
        );
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("the pairs listed are those that walking every path finds", async () => {
  await fc.assert(fc.property(boards("...#ABC", 9, 9), assertListsPairs), {
    seed: 1,
    numRuns: 400,
  });
});

Deno.test("pairs are right on both sides of the size where the listing changes its method", async () => {
  for (const [width, height] of [[30, 3], [31, 3], [3, 30], [3, 31], [30, 30], [64, 2]]) {
    const marks = fc.constantFrom(..."......#ABCDEFGH");
    const cells = await fc.sample(marks, { seed: width, numRuns: width * height });
    assertListsPairs(cells.join("").match(new RegExp(`.{${width}}`, "g"))!);
  }
});

Deno.test("the path drawn runs through empty cells, has the fewest turns, then is shortest", async () => {
  const check = (rows: string[]): void => {
    const grid = gridOf(rows);
    const [a, ...others] = cellsWith(rows, /A/);
    for (const b of others) {
      const path = findPath(grid, [spotAt(grid, ...a), spotAt(grid, ...b)]);
      if (!path) {
        assert.equal(bestPath(rows, a, b), undefined);
        continue;
      }
      assert.deepEqual([path[0], path.at(-1)], [a, b]);
      const passed: string[] = [];
      let [x, y] = a;
      for (const [toX, toY] of path) {
        assert.ok(x === toX || y === toY);
        while (x !== toX || y !== toY) {
          x += Math.sign(toX - x);
          y += Math.sign(toY - y);
          passed.push(rows[y]?.[x] ?? ".");
        }
      }
      assert.match(passed.join(""), /^\.*A$/);
      assert.deepEqual([path.length - 1, passed.length], bestPath(rows, a, b));
    }
  };
  await fc.assert(fc.property(boards("....#A", 8, 8), check), { seed: 2, numRuns: 400 });
});
