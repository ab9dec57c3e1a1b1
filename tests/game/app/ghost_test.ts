import assert from "node:assert/strict";
import { compareEndings, ghostOf } from "../../../game/app/ghost/ghost.ts";
import { createGhostSession } from "../../../game/app/ghost/ghost_session.ts";
import { readEnding, rerun, setupOf } from "../../../game/core/replay.ts";
import { disposeRun, startRun } from "../../../game/core/run.ts";
import { decodeDare, encodeDare } from "../../../game/level/dare.ts";
import { drive } from "../../../game/level/drive.ts";
import { loadGame, loadSolver } from "../../../game/level/games.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { fromPayload, toPayload } from "../../../game/level/share.ts";
import { createSession, LIVE_INPUT } from "../../../game/ui/session.ts";
import { fakeClock } from "../../support/stand_ins/fake_clock.ts";
import { BLOCKS, LINK, refusalOf, RICOCHET } from "../../support/files.ts";

/** A level, and a win of it with a move every 700 ms. */
async function wonGame(file) {
  const { level } = await levelFrom(file);
  const { proof } = await drive((await loadSolver(level.game)).solve(level, 5));
  const moves = proof.moves.map((move, index) => ({ ...move, t: move.t + 700 * (index + 1) }));
  const game = await loadGame(level.game);
  const ending = readEnding(game, { ...proof, moves, duration: 0, level }, ({ state }) => ({
    outcome: state.outcome,
    score: state.score,
    time: state.time,
  }));
  return { level, game, ending, proof: { ...proof, moves, duration: ending.time } };
}

for (const file of [LINK, { ...RICOCHET, objects: RICOCHET.objects.slice(0, 2) }, BLOCKS]) {
  const won = await wonGame(file);

  Deno.test(`a dare of ${file.game} carries a win and a loss, which end as they did`, async () => {
    const { level, proof, ending } = won;
    const givenUp = { ...proof, moves: [{ t: 900, do: "end" }], duration: 900 };
    const games = [{ name: "安娜", proof }, { name: "Ben", proof: givenUp }];
    const dare = await decodeDare(await encodeDare({ level, games }));
    const [ana, ben] = await Promise.all(dare.games.map((game) => ghostOf(dare.level, game)));
    assert.deepEqual([ana.name, ana.ending, ending.outcome], ["安娜", ending, "won"]);
    assert.deepEqual(ben.ending, { outcome: "lost", score: 0, time: 900 });
    assert.deepEqual(setupOf(ben.replay), setupOf(proof));
  });

  Deno.test(`a ghost of ${file.game} keeps to the player's time, through pauses`, async () => {
    const { level, game, proof, ending } = won;
    const clock = fakeClock();
    const player = createSession(startRun(game, level, setupOf(proof)), clock, LIVE_INPUT);
    const ghost = await ghostOf(level, { name: "Ana", proof });
    let rival = createGhostSession(ghost, player);
    for (let step = 0; rival.phase.value !== "over"; step++) {
      assert.ok(player.state.time < ending.time + 400, "The ghost should have finished.");
      player.resume();
      clock.wait(300);
      player.pause();
      clock.wait(60_000);
      // As after a reload.
      if (step === 2) {
        rival.dispose();
        rival = createGhostSession(ghost, player);
      }
      const plain = rerun(game, ghost.replay, player.state.time);
      assert.deepEqual(rival.run.moves, plain.moves);
      assert.equal(rival.state.score, plain.state.score);
      disposeRun(plain);
    }
    assert.deepEqual([rival.state.outcome, rival.state.score], ["won", ending.score]);
    [player, rival].forEach((session) => session.dispose());
  });
}

Deno.test("a dare that was cut or tampered with is refused, and a stated score is ignored", async () => {
  const { level, proof, ending } = await wonGame(LINK);
  const [shared, played] = await encodeDare({ level, games: [{ name: "Ana", proof }] });
  const { setup, games: [game] } = (await fromPayload(played)).json;
  const open = async (...games) => {
    const dare = await decodeDare([shared, await toPayload(1, { setup, games })]);
    return ghostOf(dare.level, dare.games[0]);
  };
  assert.equal((await open({ ...game, score: 99_999 })).ending.score, ending.score);
  assert.match(await refusalOf(open({ ...game, moves: game.moves.slice(0, 2) })), /before its end/);
  assert.match(await refusalOf(open({ ...game, moves: [game.moves[0], ...game.moves] })), /Move 2/);
  assert.match(await refusalOf(open({ ...game, moves: 7 })), /moves/);
  for (const games of [[], [null], [{ ...game, name: 1 }], [game, game, game]]) {
    assert.match(await refusalOf(open(...games)), /damaged/);
  }
  for (const cut of ["", played.slice(0, -3)]) {
    assert.match(await refusalOf(decodeDare([shared, cut])), /cut off/);
  }
});

Deno.test("a win beats a loss, then the higher score, then the quicker win", () => {
  const bestFirst = [["won", 20, 9], ["won", 10, 5], ["won", 10, 6], ["lost", 99, 1], [
    "lost",
    1,
    1,
  ]]
    .map(([outcome, score, time]) => ({ outcome, score, time }));
  for (const [first, a] of bestFirst.entries()) {
    for (const [second, b] of bestFirst.entries()) {
      assert.ok(
        Math.sign(compareEndings(a, b)) === Math.sign(second - first),
        `${first} ${second}`,
      );
    }
  }
  assert.equal(compareEndings(bestFirst[4], { ...bestFirst[4], time: 50 }), 0);
  assert.ok(compareEndings(bestFirst[1], bestFirst[0], "time") > 0);
  assert.ok(compareEndings(bestFirst[0], bestFirst[3], "time") > 0);
});
