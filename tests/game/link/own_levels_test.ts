import * as fc from "fast-check";
import assert from "node:assert/strict";
import { countTiles } from "../../../game/link/board/marks.ts";
import { lettersOf } from "../../../game/link/faces.ts";
import format from "../../../game/link/level.ts";
import {
  facesByBoard,
  facesLevel,
  pairsByBoard,
  pairsLevel,
} from "../../../game/link/own_levels.ts";
import solver from "../../../game/link/solver.ts";
import { fitsPhone } from "../../../game/link/word_fit.ts";

function assertWonWithEveryFace(level) {
  assert.deepEqual(format.problems(level), []);
  const search = solver.solve(level, 1);
  let step = search.next();
  while (!step.done) step = search.next();
  const dealt = step.value.proof.deal.join("");
  assert.ok([...lettersOf(level)].every((letter) => dealt.includes(letter)), dealt);
}

Deno.test("boards made from pairs fit a phone, hold every pair and can be won", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aeimW  猫"), maxLength: 36, size: "max" });
  const lists = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 30, size: "max" })
    .map((list) => list.map(([a, b], at) => [`${at}${a}`, `${b}=${at}`]));
  const short = (length) => [Array.from({ length }, (_, at) => [`word ${at}`, `词${at}`])];
  fc.assert(
    fc.property(lists, (pairs) => {
      const boards = pairsByBoard(pairs);
      assert.deepEqual(boards.flat(), pairs);
      for (const level of boards.map((board) => pairsLevel(board))) {
        const size = { columns: level.board[0].length, rows: level.board.length };
        assert.ok(fitsPhone(level.pairs.flat(), size));
        assertWonWithEveryFace(level);
      }
    }),
    { seed: 1, numRuns: 30, examples: Array.from({ length: 12 }, (_, at) => short(at + 1)) },
  );
});

Deno.test("any number of photos makes a game, and more than 52 make several", () => {
  const photos = Array.from({ length: 53 }, (_, at) => ({ text: `${at}`, picture: `data:${at}` }));
  for (let count = 2; count <= 52; count++) {
    const level = facesLevel(photos.slice(0, count));
    assert.ok(countTiles(level.board) >= 18);
    assertWonWithEveryFace(level);
  }
  assert.deepEqual(facesByBoard(photos).map(({ length }) => length), [27, 26]);
});
