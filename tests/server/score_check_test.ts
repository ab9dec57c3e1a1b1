import assert from "node:assert/strict";
import { readEnding } from "../../game/core/replay.ts";
import { finish } from "../../game/core/search.ts";
import { GAME_NAMES, loadGame } from "../../game/level/games.ts";
import { readLevel } from "../../game/level/read.ts";
import { endingOf } from "../../game/library/replay_ending.ts";
import { filesUnder } from "../../server/files.ts";
import { ScoreChecker } from "../../server/scores/score_checker.ts";
import { TimeSlices } from "../../server/scores/time_slices.ts";
import { ROOT } from "../support/servers/server.ts";

/** Work on a clock that only the work itself moves, by 10 ms a step. */
function workshop(budgetSeconds) {
  let now = 0;
  const slices = new TimeSlices(budgetSeconds, () => now);
  function run(steps) {
    const job = { steps: 0, freed: false };
    job.result = slices.run(function* () {
      try {
        for (; job.steps < steps; yield 0) [now, job.steps] = [now + 10, job.steps + 1];
        return "done";
      } finally {
        job.freed = true;
      }
    }()).catch((error) => error.reason.key);
    return job;
  }
  return run;
}

Deno.test("work stops at its own budget, and frees what it holds", async () => {
  const run = workshop(2);
  const jobs = [run(Infinity), run(Infinity), run(199)];
  const results = await Promise.all(jobs.map((job) => job.result));
  assert.deepEqual(results, ["server.overBudget", "server.overBudget", "done"]);
  assert.deepEqual(jobs.map(({ steps }) => steps), [200, 200, 199]);
  assert.ok(jobs.every((job) => job.freed));
});

Deno.test("new work goes before work that has run longer", async () => {
  const run = workshop(2);
  const slow = Array.from({ length: 6 }, () => run(Infinity));
  await run(50).result;
  const before = slow.map(({ steps }) => steps);
  await run(20).result;
  assert.deepEqual(slow.map(({ steps }) => steps), before);
  await Promise.all(slow.map((job) => job.result));
});

Deno.test("only sixteen long pieces of work are kept at once", async () => {
  const run = workshop(2);
  const results = await Promise.all(Array.from({ length: 18 }, () => run(150).result));
  assert.deepEqual(results.sort(), [...Array(16).fill("done"), "server.busy", "server.busy"]);
});

Deno.test("a check that breaks its worker fails alone", async () => {
  // This worker answers nothing more once it has failed.
  const script = `let broken; onmessage = ({ data: { number, proof } }) => {
    if (!broken) postMessage([number, (broken = proof === "bad") ? { failure: "bad" } : { answer: proof }]);
    if (proof === "last") close();
  }`;
  const checker = new ScoreChecker(
    new URL(`data:text/javascript,${encodeURIComponent(script)}`),
    1,
  );
  const [bad, last] = await Promise.allSettled(["bad", "last"].map((it) => checker.check({}, it)));
  assert.deepEqual([bad.reason.message, last.value], ["bad", "last"]);
});

Deno.test("a replay played in slices ends as one played at a stretch", async () => {
  for (const name of GAME_NAMES) {
    const game = await loadGame(name);
    const files = filesUnder(`${ROOT}levels`)
      .filter((path) => path.startsWith(`${name}-`) && !path.endsWith("/pack.json"));
    assert.ok(files.length > 10);
    for (const file of files) {
      const { level } = await readLevel(await Deno.readFile(`${ROOT}levels/${file}`));
      if (!level.solution) continue;
      const { moves } = level.solution;
      for (const change of [{}, { duration: 0 }, { moves: moves.slice(0, 1), duration: 5432 }]) {
        const replay = { ...level.solution, ...change, level };
        const brief = ({ outcome, score, time, lives }) => ({ outcome, score, time, lives });
        const whole = readEnding(game, replay, ({ state }) => brief(state));
        assert.deepEqual(brief(finish(endingOf(game, replay))), whole, file);
      }
    }
  }
});
