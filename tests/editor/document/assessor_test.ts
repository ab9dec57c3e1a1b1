import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { createAssessor } from "../../../editor/document/assessor.ts";
import { finish } from "../../../game/core/search.ts";
import { loadFormat } from "../../../game/level/games.ts";
import roomSolver from "../../../game/ricochet/solver.ts";
import { linkLevel, solving, until } from "../../support/stand_ins/editor_services.ts";
import { bandit, hero, room } from "../../support/ricochet/rooms.ts";

/** A proof that no solver would give, so that it can be told from one found afresh. */
const SLOW_PROOF = {
  format: 1,
  seed: 5,
  moves: [0, 1].map((x) => ({ t: 41_000 + x, do: "match", a: [x, 0], b: [x, 1] })),
};

async function assessing(first, proof = undefined, { ask } = solving) {
  const level = signal(first);
  const asked = [];
  const counting = { pauseMs: 0, ask: (...args) => asked.push(args) && ask(...args) };
  const assessor = createAssessor(level, await loadFormat(first.game), counting, proof);
  return {
    level,
    assessor,
    asked,
    settled: () => until(assessor.report, ({ phase }) => !phase.endsWith("ing")),
    [Symbol.dispose]: assessor.dispose,
  };
}

Deno.test("the verdict follows the level, and a level with errors gets no search", async () => {
  using it = await assessing(await linkLevel("Pond"));
  assert.equal((await it.settled()).assessment.verdict, "winnable");
  it.level.value = { ...it.level.value, board: ["AB", "BA"] };
  assert.deepEqual(it.assessor.report.value, { phase: "assessing" });
  assert.equal((await it.settled()).assessment.verdict, "unwinnable");
  it.level.value = { ...it.level.value, board: ["A"] };
  assert.deepEqual([await it.settled(), it.asked.length], [{ phase: "errors" }, 2]);
});

Deno.test("a change of wording starts no search, and a run of edits starts one", async () => {
  using it = await assessing(await linkLevel("Pond"));
  const report = await it.settled();
  it.level.value = { ...it.level.value, title: "Lake" };
  assert.equal(it.assessor.report.value, report);
  for (const lives of [4, 5, 6]) it.level.value = { ...it.level.value, lives };
  await it.settled();
  assert.equal(it.asked.length, 2);
});

Deno.test("a proof stays until an edit breaks it, and undo brings it back", async () => {
  using it = await assessing(await linkLevel("Pond"), SLOW_PROOF);
  const seedAfter = async (level) => {
    it.level.value = level;
    return (await it.settled()).assessment.proof.seed;
  };
  const roomy = { ...it.level.value, timeLimit: 60 };
  assert.equal(await seedAfter(roomy), 5);
  assert.equal(await seedAfter({ ...roomy, timeLimit: 30 }), 1);
  assert.equal(await seedAfter(roomy), 5);
});

Deno.test("a proof that still wins does not hide a shorter one", async () => {
  const two = room([hero(16), bandit(8), bandit(24)], { bounces: 1, par: 2 });
  const { proof } = finish(roomSolver.solve(two, 1));
  assert.equal(proof.moves.length, 2);
  // Without the bandit that it hits first, the proof misses once and then wins.
  for (const left of [8, 24]) {
    using it = await assessing({ ...two, objects: [hero(16), bandit(left)] }, proof);
    assert.equal((await it.settled()).assessment.proof.moves.length, 1);
  }
});

Deno.test("a playtest's win is taken only where no proof as short is in hand", async () => {
  using it = await assessing(await linkLevel("Pond"));
  it.assessor.stop();
  assert.equal(it.assessor.report.value.phase, "stopped");
  assert.ok(it.assessor.offer(SLOW_PROOF));
  assert.equal((await it.settled()).assessment.proof.seed, 5);
  assert.ok(!it.assessor.offer({ ...SLOW_PROOF, seed: 6 }));
});

Deno.test("a solver that fails says why, and can be run again", async () => {
  let isBroken = true;
  const ask = (...args) =>
    isBroken ? { assess: () => Promise.reject(new Error("no memory")) } : solving.ask(...args);
  using it = await assessing(await linkLevel("Pond"), undefined, { ask });
  assert.deepEqual((await it.settled()).failure.params, { detail: "no memory" });
  isBroken = false;
  it.assessor.run();
  assert.equal((await it.settled()).phase, "done");
});
