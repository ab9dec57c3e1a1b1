import assert from "node:assert/strict";
import { recordReplay, rerun } from "../../../game/core/replay.ts";
import { startRun } from "../../../game/core/run.ts";
import {
  createSession,
  LIVE_INPUT,
  LONGEST_GAP_MS,
  recordedMoves,
} from "../../../game/ui/session.ts";
import { fakeClock } from "../../support/stand_ins/fake_clock.ts";
import { countingGame, LEVEL } from "../core/counting_game.ts";

function running(source = LIVE_INPUT) {
  const clock = fakeClock();
  const session = createSession(startRun(countingGame, LEVEL, { seed: 1 }), clock, source);
  session.resume();
  return { session, ...clock };
}

Deno.test("a pause stops the clock and takes no move but `end`", () => {
  const { session, wait } = running();
  wait(1000);
  session.pause();
  wait(60_000);
  assert.equal(session.play({ do: "mark" }), false);
  session.resume();
  wait(500);
  assert.equal(session.state.timeLeft, 8500);
  session.pause();
  assert.equal(session.play({ do: "end" }), true);
  assert.equal(session.phase.value, "over");
});

Deno.test("quick moves share a step, and the record plays back the same", () => {
  const { session, wait } = running();
  for (const ms of [1.5, 2, 3, 20]) {
    wait(ms);
    session.play({ do: "mark" });
  }
  assert.equal(session.play({ do: "cheat" }), false);
  assert.deepEqual(session.state.marks, [1, 1, 1, 2]);
  assert.deepEqual(rerun(countingGame, recordReplay(session.run)).state, session.state);
});

Deno.test("recorded moves are played at their times and at the chosen speed, and input is ignored", () => {
  const moves = [{ t: 1000, do: "mark" }, { t: 4000, do: "win" }];
  const { session, wait } = running(recordedMoves(moves, 4000));
  const heard = [];
  session.onEvents((events) => heard.push(...events.map(({ type }) => type)));
  assert.equal(session.play({ do: "win" }), false);
  wait(999);
  assert.deepEqual(heard, []);
  session.setSpeed(4);
  wait(1000);
  assert.deepEqual(heard, ["mark", "win"]);
  assert.equal(session.state.time, 4000);
});

Deno.test("a long gap is a pause and costs no play time, but a short stall is play", () => {
  const { session, wait, jump } = running();
  jump(2000);
  wait(100);
  assert.deepEqual([session.phase.value, session.state.time], ["running", 2100]);
  jump(30 * 60_000);
  wait(100);
  assert.deepEqual([session.phase.value, session.state.time], ["paused", 2100]);
  session.resume();
  wait(400);
  // The key that wakes the computer can arrive before the next tick.
  jump(LONGEST_GAP_MS + 1);
  assert.equal(session.play({ do: "mark" }), false);
  assert.deepEqual([session.phase.value, session.state.timeLeft], ["paused", 7500]);
});

Deno.test("a recording that stops short of its game's end pauses there", () => {
  const { session, wait } = running(recordedMoves([{ t: 1000, do: "mark" }], 1250));
  wait(20_000);
  assert.deepEqual([session.phase.value, session.state.time], ["paused", 1250]);
  assert.equal(session.run.moves.length, 1);
});
