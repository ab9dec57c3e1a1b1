import assert from "node:assert/strict";
import { recordReplay, rerun } from "../../../game/core/replay.ts";
import { startRun } from "../../../game/core/run.ts";
import { createSession } from "../../../game/ui/session.ts";
import { countingGame, LEVEL } from "../core/counting_game.ts";

/** A session whose wall clock the test turns. */
function seat(script) {
  let wall = 5000;
  performance.now = () => wall;
  const session = createSession(startRun(countingGame, LEVEL, { seed: 1 }), script);
  session.resume();
  return {
    session,
    wait(ms) {
      wall += ms;
      session.now();
    },
    [Symbol.dispose]() {
      session.dispose();
      delete performance.now;
    },
  };
}

Deno.test("a pause stops the clock and takes no move but `end`", () => {
  using table = seat();
  const { session, wait } = table;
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
  using table = seat();
  const { session, wait } = table;
  for (const ms of [1.5, 2, 3, 20]) {
    wait(ms);
    session.play({ do: "mark" });
  }
  assert.equal(session.play({ do: "cheat" }), false);
  assert.deepEqual(session.state.marks, [1, 1, 1, 2]);
  assert.deepEqual(rerun(countingGame, recordReplay(session.run)).state, session.state);
});

Deno.test("a script is played at its times and at the chosen speed, and input is ignored", () => {
  using table = seat([{ t: 1000, do: "mark" }, { t: 4000, do: "win" }]);
  const { session, wait } = table;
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
