import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LIMITS } from "../../../game/core/limits.ts";
import { proofFault, recordReplay, rerun } from "../../../game/core/replay.ts";
import { advanceRun, playMove, startRun } from "../../../game/core/run.ts";
import { inEnglish } from "../../../game/level/english.ts";
import { countingGame, LEVEL } from "./counting_game.ts";

const replayOf = (moves, more = {}) => ({ format: 1, level: LEVEL, seed: 1, moves, ...more });
const play = (moves, more) => rerun(countingGame, replayOf(moves, more)).state;
const refusedWith = (pattern) => (error) => pattern.test(inEnglish(error.reason));

Deno.test("a move is applied at the first step at or after its time", () => {
  const moves = [0, 1, 16, 17, 50, 51, 1000].map((t) => ({ t, do: "mark" }));
  assert.deepEqual(play(moves).marks, [0, 1, 1, 2, 3, 4, 60]);
});

Deno.test("a game played live ends as its replay does, however time is cut up", async () => {
  const turns = fc.array(fc.tuple(fc.nat(400), fc.boolean()), { maxLength: 80, size: "max" });
  await fc.assert(
    fc.property(turns, (script) => {
      const run = startRun(countingGame, { ...LEVEL, timeLimit: 0 }, { seed: 1 });
      let t = 0;
      for (const [wait, marks] of script) {
        advanceRun(run, t += wait);
        if (marks) playMove(run, { t, do: "mark" });
      }
      assert.deepEqual(rerun(countingGame, recordReplay(run)).state, { ...run.state, events: [] });
    }),
    { seed: 1 },
  );
});

Deno.test("a win adds 2 a whole second left and 50 a life", () => {
  assert.equal(play([{ t: 0, do: "slip" }, { t: 2500, do: "win" }]).score, 7 * 2 + 2 * 50);
  assert.equal(play([{ t: 2500, do: "win" }], { level: { ...LEVEL, timeLimit: 0 } }).score, 150);
});

Deno.test("the level is lost at its time limit, and not before", () => {
  assert.equal(play([], { duration: 9999 }).outcome, "playing");
  const { outcome, time } = play([], { duration: 60_000 });
  assert.deepEqual({ outcome, time }, { outcome: "lost", time: 10_000 });
});

Deno.test("`end` and a replay's limits lose the game", () => {
  const level = { ...LEVEL, timeLimit: 0 };
  assert.equal(play([{ t: 5, do: "end" }]).outcome, "lost");
  assert.equal(play([], { level, duration: LIMITS.replayMs - 1 }).outcome, "playing");
  assert.equal(play([], { level, duration: LIMITS.replayMs }).outcome, "lost");
  const moves = Array(LIMITS.replayMoves).fill({ t: 0, do: "mark" });
  assert.equal(play(moves.slice(1)).outcome, "playing");
  assert.equal(play(moves).outcome, "lost");
});

Deno.test("an illegal move is named", () => {
  const first = { t: 100, do: "mark" };
  assert.throws(
    () => play([first, { t: 200, do: "cheat" }]),
    refusedWith(/^Move 2 \(cheat at 200 ms\)/),
  );
  assert.throws(() => play([first, { t: 99, do: "mark" }]), refusedWith(/^Move 2 .* before/));
  assert.throws(() => play([{ t: 10_000, do: "win" }]), refusedWith(/^Move 1 .* Time ran out/));
});

Deno.test("a proof is a win without help or a lost life", () => {
  const fault = (...names) =>
    proofFault(countingGame, LEVEL, {
      format: 1,
      seed: 1,
      moves: names.map((name) => ({ t: 0, do: name })),
    })?.key;
  assert.equal(fault("mark", "win"), undefined);
  assert.equal(fault("mark"), "app.proofNoWin");
  assert.equal(fault("slip", "win"), "app.proofLostLife");
  assert.equal(fault("help", "win"), "app.proofHelped");
  assert.equal(fault("win", "mark"), "app.illegalMove");
});
