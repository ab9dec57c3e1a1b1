import assert from "node:assert/strict";
import { advanceRun, playMove, startRun } from "../../../../game/core/run.ts";
import game from "../../../../game/link/rules.ts";
import {
  hasJustShuffled,
  isHintPaid,
  undoCost,
  undoRunsClockOut,
} from "../../../../game/link/view/costs.ts";
import { linkLevel } from "../../../support/grids/link_levels.ts";

const BOARD = ["ABC", "ABC"];
const MATCH = { do: "match", a: [0, 0], b: [0, 1] };
const start = (fields) => startRun(game, linkLevel(BOARD, { lives: 9, ...fields }), { seed: 1 });

Deno.test("a hint stays paid for until the board changes", () => {
  const run = start({});
  const moves = [{ do: "hint" }, MATCH, { do: "hint" }, { do: "undo" }];
  const paid = moves.map((move) => (playMove(run, { t: 0, ...move }), isHintPaid(run)));
  assert.deepEqual(paid, [true, false, true, false]);
});

Deno.test("a paid hint outlasts a miss", () => {
  const level = linkLevel(["Ab", "aB"], { format: 2, pairs: [["1", "I"], ["2", "II"]] });
  const run = startRun(game, level, { seed: 1 });
  const miss = { do: "miss", a: [0, 0], b: [1, 0] };
  const paid = [miss, { do: "hint" }, miss, miss, MATCH, { do: "undo" }]
    .map((move) => (playMove(run, { t: 0, ...move }), isHintPaid(run)));
  assert.deepEqual(paid, [false, true, true, true, false, false]);
});

Deno.test("a shuffle straight after a shuffle is a doubled press, and a later one is not", () => {
  const run = start({});
  playMove(run, { t: 5000, do: "shuffle", board: BOARD });
  assert.deepEqual([5200, 6000].map((now) => hasJustShuffled(run, now)), [true, false]);
});

Deno.test("every Undo that the rules would end the game for is known beforehand", () => {
  const warned = [];
  for (let t = 6000; t < 14_000; t += 500) {
    const run = start({ timeLimit: 10, timeBonus: 4 });
    playMove(run, { t: 6000, ...MATCH });
    advanceRun(run, t);
    assert.equal(undoCost(run.state), 4000);
    if (undoRunsClockOut(run.state)) warned.push(t);
    playMove(run, { t, do: "undo" });
    if (run.state.outcome === "lost") assert.ok(warned.includes(t));
  }
  assert.equal(warned[0], 9500);
});

Deno.test("Relaxed takes away a move clock that is the level's only clock", () => {
  const run = startRun(game, game.relax(linkLevel(BOARD, { moveLimit: 15 })), { seed: 1 });
  advanceRun(run, 60_000);
  assert.equal(run.state.outcome, "playing");
  const clockless = linkLevel(BOARD, { timeBonus: 4 });
  assert.deepEqual(game.relax(clockless), clockless);
});
