import assert from "node:assert/strict";
import { message, Refusal } from "../../../game/core/message.ts";
import type { Move } from "../../../game/core/moves.ts";
import { proofFault, recordProof, recordReplay } from "../../../game/core/replay.ts";
import { playMove, settleRun, startRun } from "../../../game/core/run.ts";
import { finish } from "../../../game/core/search.ts";
import { readReplay } from "../../../game/level/read.ts";
import { writeReplay } from "../../../game/level/write.ts";
import { checkScore } from "../../../game/library/score_check.ts";
import game from "../../../game/ricochet/rules.ts";
import type { Hint } from "../../../game/ricochet/search/hint.ts";
import solver from "../../../game/ricochet/solver.ts";
import type { RicochetAction, RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { createHinter } from "../../../game/ricochet/view/hint/hinter.ts";
import { bandit, ending, hero, room, shot, wall } from "../../support/ricochet/rooms.ts";
import { gunFor } from "../../support/ricochet/session.ts";
import { SHUTTER } from "../../support/ricochet/timed.ts";

function proven(level: RicochetLevel, ...moves: Move<RicochetAction>[]): RicochetLevel {
  return { ...level, solution: { format: 1, seed: 1, moves } };
}

const BOTH_SIDES = room([hero(16), bandit(8), bandit(24)], { bounces: 1, bullets: 3, par: 2 });
const PROVEN = proven(BOTH_SIDES, shot(181, 1000), shot(359, 3000));
const TIMED = proven(SHUTTER, shot(180, 1000), shot(357.5, 1900));

Deno.test("a hint costs the third star and the table, and makes a format 2 replay", async () => {
  const level = room([hero(2), bandit(20)], { format: 1, bounces: 1 });
  const run = startRun(game, level, { seed: 1 });
  for (const move of [{ t: 0, do: "hint" } as const, shot(0, 1000)]) playMove(run, move);
  settleRun(run);
  assert.deepEqual([game.stars(run.state), game.stars(ending(level, shot(0, 1000)))], [2, 3]);
  assert.equal(proofFault(game, level, recordProof(run))?.key, "app.proofHelped");
  const replay = await readReplay(await writeReplay(recordReplay(run)));
  assert.deepEqual([replay.format, replay.level.format], [2, 1]);
  await assert.rejects(checkScore(level, replay), { reason: { key: "server.hinted" } });
  await checkScore(level, { ...replay, moves: replay.moves.slice(1) });
  await assert.rejects(writeReplay({ ...replay, format: 1 }));
});

Deno.test("a hint follows the proof, finds a way on from off it, or says to start over", () => {
  const hintAfter = (...moves: Move[]): unknown => {
    const hint = finish(solver.hint(PROVEN, moves))!;
    return [hint.afresh, ...hint.shots.map(({ aim }) => Math.round(aim / 1000) % 36 * 10)];
  };
  assert.deepEqual(finish(solver.hint(PROVEN, []))?.shots, [{ aim: 18_100 }, { aim: 35_900 }]);
  assert.deepEqual(hintAfter(shot(182, 1000)), [false, 0]);
  assert.deepEqual(hintAfter(shot(0, 1000)), [false, 180]);
  const wasted = [shot(90, 1000), shot(90, 2000)];
  assert.deepEqual(hintAfter(...wasted), [true, 180, 0]);
  assert.deepEqual(hintAfter(...wasted, { t: 3000, do: "retry" }), [false, 180, 0]);
});

Deno.test("without a proof that holds, a hint comes from a search", () => {
  for (const level of [BOTH_SIDES, proven(BOTH_SIDES, shot(90, 1000))]) {
    const moves = finish(solver.hint(level, []))!.shots.map(({ aim }, at) =>
      shot(aim / 100, 1000 + at * 1000)
    );
    assert.equal(ending(level, ...moves).outcome, "won");
  }
});

Deno.test("a hint is paid for once, and only when there is one", async () => {
  const walledOff = room([hero(2), wall(16, 9, 1, 18), bandit(20)], { bounces: 1, bullets: 1 });
  for (const [level, paid] of [[PROVEN, 1], [walledOff, 0]] as const) {
    const { gun, session } = gunFor(level);
    const hinter = createHinter(gun, (moves) => Promise.resolve(finish(solver.hint(level, moves))));
    hinter.ask();
    hinter.ask();
    assert.deepEqual([hinter.current.value.step, session.run.moves], ["offered", []]);
    await Promise.all([hinter.accept(), hinter.accept()]);
    await hinter.accept();
    assert.deepEqual([hinter.current.value.step, session.run.moves.length], [
      paid ? "shown" : "none",
      paid,
    ]);
    session.dispose();
  }
});

Deno.test("a player who fires when a timed hint says so wins", async () => {
  const { gun, session, clock } = gunFor(TIMED);
  const hinter = createHinter(gun, (moves) => Promise.resolve(finish(solver.hint(TIMED, moves))));
  clock.wait(2000);
  await hinter.accept();
  gun.trigger();
  const next = hinter.current.value;
  assert.ok(next.step === "shown" && next.due !== undefined);
  clock.wait(next.due - session.now());
  gun.trigger();
  clock.wait(4000);
  assert.deepEqual([session.state.outcome, hinter.current.value.step], ["won", "off"]);
});

Deno.test("the clock waits for a search, until it ends, fails or is called off by a shot", async () => {
  for (const end of ["found", "failed", "shot"]) {
    const { gun, session, clock } = gunFor(PROVEN);
    const { promise, resolve, reject } = Promise.withResolvers<Hint>();
    clock.wait(1000);
    const asked = createHinter(gun, () => promise).accept();
    clock.wait(3000);
    assert.equal(session.now(), 1000);
    if (end === "shot") gun.trigger();
    if (end === "failed") reject(new Refusal(message("gunplay.noHint")));
    resolve({ shots: [{ aim: 0 }], afresh: false });
    await asked;
    clock.wait(500);
    assert.deepEqual([session.now(), session.state.hinted ?? false], [1500, end === "found"]);
    session.dispose();
  }
});
