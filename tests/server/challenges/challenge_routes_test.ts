import assert from "node:assert/strict";
import Papa from "papaparse";
import { finish } from "../../../game/core/search.ts";
import { levelFrom } from "../../../game/level/read.ts";
import solver from "../../../game/link/solver.ts";
import { assertRefused, bearer, call, pairsLevel, winOf } from "../../support/servers/api.ts";
import {
  attempt,
  countdown,
  follow,
  host,
  join,
  lossOf,
  standings,
} from "../../support/servers/challenge_api.ts";
import { testBothStores } from "../../support/servers/stores.ts";

const WORDS = {
  format: 2,
  game: "link",
  title: "=Años",
  pairs: [["cat", "猫"], ["dog", "狗"]],
  board: ["Aa", "Bb"],
};
const MISS = { t: 500, do: "miss", a: [0, 0], b: [1, 1] };
const names = (players) => players.map(({ name }) => name);

testBothStores("challenges", async (t, startServer) => {
  await using server = await startServer({ args: ["--rate-limit", "0"] });

  await t.step("a code shows the levels and the seed, and no proof", async () => {
    const { level: _, ...solution } = winOf(null);
    const challenge = await host(server, { level: pairsLevel({ solution }), seed: 7 });
    assert.match(challenge.code, /^[3-9C-Y]{6}$/);
    const { json } = await call(server, `GET /api/challenges/${challenge.code.toLowerCase()}`);
    const { title, seed, live, startsAt, closed, levels: [level] } = json;
    assert.deepEqual([title, seed, live, startsAt, closed], ["Pairs", 7, false, null, false]);
    assert.deepEqual([level.board, level.solution], [["AA", "BB"], undefined]);
    assert.equal(Math.round((Date.parse(json.expires) - Date.now()) / 86_400_000), 180);
  });

  await t.step("what cannot be played is refused with its cause", async () => {
    const refused = async (body, cause) =>
      assertRefused(await call(server, "POST /api/challenges", body), 422, "invalid", cause);
    await refused({}, /level or a pack/);
    await refused({ level: pairsLevel(), pack: { levels: [pairsLevel()] } }, /level or a pack/);
    await refused({ level: pairsLevel({ board: ["AB", "BB"] }) }, /“Pairs” has an error/);
    await refused({ level: pairsLevel(), seed: -1 }, /seed/);
    await refused({ level: pairsLevel(), live: "soon" }, /live/);
    assertRefused(await call(server, "GET /api/challenges/333333"), 404, "not_found");
  });

  await t.step("a name is taken once, whatever its case, and 200 fill a challenge", async () => {
    const challenge = await host(server);
    const joining = (name) => call(server, `POST ${challenge.path}/players`, { name });
    const twins = await Promise.all(["Ana", "ANA", " ana"].map(joining));
    assert.deepEqual(twins.map(({ status }) => status).sort(), [201, 409, 409]);
    assertRefused(await joining(" "), 422, "invalid");
    const rest = await Promise.all(Array.from({ length: 201 }, (_, n) => joining(`Player ${n}`)));
    assert.equal(rest.filter(({ status }) => status === 201).length, 199);
    assertRefused(await joining("Late"), 409, "full");
  });

  await t.step("making and joining can be sent twice", async () => {
    const twice = async (line, body) => {
      const send = (body) => call(server, line, body, { "Idempotency-Key": "k" });
      const [first, second] = await Promise.all([send(body), send(body)]);
      assert.deepEqual([second.status, second.json], [201, first.json]);
      assertRefused(await send({ ...body, name: "Other" }), 422, "key_reused");
      return first.json;
    };
    const { code, hostKey } = await twice("POST /api/challenges", { level: pairsLevel() });
    const { id, playerKey } = await twice(`POST /api/challenges/${code}/players`, { name: "Ana" });
    const me = async (key) =>
      (await call(server, `GET /api/challenges/${code}/me`, undefined, bearer(key))).json;
    assert.deepEqual(await me(hostKey), { role: "host" });
    assert.deepEqual(await me(playerKey), { role: "player", id, name: "Ana" });
  });

  await t.step("every finished game counts once, and the best of them ranks", async () => {
    const challenge = await host(server, { pack: { title: "Two", levels: [pairsLevel(), WORDS] } });
    const [idle, ana, bo, cy] = await Array.fromAsync(
      ["Idle", "Ana", "Bo", "Cy"],
      (name) => join(server, challenge, name),
    );
    const lost = await attempt(server, challenge, cy, lossOf(pairsLevel()));
    assert.deepEqual([lost.status, lost.json], [201, { outcome: "lost", score: 0 }]);
    const { json: best } = await attempt(server, challenge, ana, winOf(pairsLevel(), 2));
    for (const seconds of [2, 50]) {
      await attempt(server, challenge, ana, winOf(pairsLevel(), seconds));
    }
    await attempt(server, challenge, bo, winOf(pairsLevel(), 60));
    await attempt(server, challenge, bo, { ...winOf(WORDS), format: 2 }, 1);
    const players = await standings(server, challenge);
    assert.deepEqual(
      players.map(({ name, won, time, attempts }) => [name, won, time, attempts]),
      [["Bo", 2, 62_000, 2], ["Ana", 1, 2000, 2], ["Cy", 0, 1000, 1], ["Idle", 0, 0, 0]],
    );
    assert.equal(players[1].score, best.score);

    const refused = async (replay, level, cause) =>
      assertRefused(await attempt(server, challenge, idle, replay, level), 422, "invalid", cause);
    await refused(winOf(pairsLevel()), 1, /different level/);
    await refused(winOf(pairsLevel()), 2, /level/);
    await refused({ ...winOf(pairsLevel()), seed: 2 }, 0, /different deal/);
    await refused({ ...winOf(pairsLevel()), moves: [] }, 0, /not finished/);
  });

  await t.step("the host alone sees attempts, misses, replays and the sheet", async () => {
    const challenge = await host(server, { level: WORDS });
    const { path, key } = challenge;
    const player = await join(server, challenge, '=SUM(1;"2");@x');
    const win = winOf(WORDS);
    await attempt(server, challenge, player, {
      ...win,
      format: 2,
      moves: [MISS, MISS, ...win.moves],
    });
    await attempt(server, challenge, await join(server, challenge, "José"), {
      ...lossOf(WORDS),
      format: 2,
    });
    for (const route of ["results", "results.csv", "attempts/1/replay"]) {
      assertRefused(await call(server, `GET ${path}/${route}`), 401, "unauthorized");
      assertRefused(
        await call(server, `GET ${path}/${route}`, undefined, player.key),
        403,
        "forbidden",
      );
    }
    assertRefused(await attempt(server, challenge, challenge), 403, "forbidden");

    const { json } = await call(server, `GET ${path}/results`, undefined, key);
    assert.deepEqual(json.attempts.map(({ level, outcome, time }) => [level, outcome, time]), [[
      0,
      "won",
      2000,
    ], [0, "lost", 1000]]);
    assert.deepEqual(json.misses, [{ a: "cat", b: "狗", count: 2 }]);
    assert.deepEqual(json.missedPairs, [{ a: "cat", b: "猫", count: 2 }, {
      a: "dog",
      b: "狗",
      count: 2,
    }]);
    const replay = await call(
      server,
      `GET ${path}/attempts/${json.attempts[0].id}/replay`,
      undefined,
      key,
    );
    assert.deepEqual([replay.json.moves.length, replay.json.level.title], [4, "=Años"]);

    const bytes = await (await fetch(`${server.url}${path}/results.csv`, { headers: key })).bytes();
    assert.deepEqual([...bytes.slice(0, 3)], [0xef, 0xbb, 0xbf]);
    const sheet = new TextDecoder().decode(bytes);
    const { data } = Papa.parse(sheet, { header: true, skipEmptyLines: true });
    assert.deepEqual(
      data.map((
        { name, title, outcome, seconds, missed },
      ) => [name, title, outcome, seconds, missed]),
      [
        [`'=SUM(1;"2");'@x`, "'=Años", "won", "2", "cat / 猫, dog / 狗"],
        ["José", "'=Años", "lost", "1", ""],
      ],
    );
  });

  await t.step("closing stops new games, and removing takes a player's games", async () => {
    const challenge = await host(server);
    const { path, key } = challenge;
    const [ana, bo] = [await join(server, challenge, "Ana"), await join(server, challenge, "Bo")];
    const first = await attempt(server, challenge, ana);
    await attempt(server, challenge, bo);
    assert.equal(
      (await call(server, `DELETE ${path}/players/${bo.id}`, undefined, key)).status,
      204,
    );
    assertRefused(await attempt(server, challenge, bo), 403, "forbidden");
    assert.deepEqual(
      names((await call(server, `GET ${path}/results`, undefined, key)).json.attempts),
      ["Ana"],
    );

    assert.equal((await call(server, `POST ${path}/close`, undefined, key)).json.closed, true);
    assertRefused(await call(server, `POST ${path}/players`, { name: "Cy" }), 409, "closed");
    assertRefused(await attempt(server, challenge, ana, winOf(pairsLevel(), 1)), 409, "closed");
    const unfinished = { ...winOf(pairsLevel()), moves: [] };
    assertRefused(await attempt(server, challenge, ana, unfinished), 409, "closed");
    assert.deepEqual(
      (await attempt(server, challenge, ana)).json,
      first.json,
      "a repeat is answered",
    );

    await using events = await follow(server, challenge);
    assert.equal((await call(server, `DELETE ${path}`, undefined, key)).status, 204);
    assert.ok(await events.next("gone"));
    assert.equal(await events.next(), undefined);
    assertRefused(await call(server, `GET ${path}`), 404, "not_found");
  });

  await t.step("only a dare shows its first game", async () => {
    for (const dare of [true, false]) {
      const challenge = await host(server, { dare });
      await attempt(server, challenge, await join(server, challenge, "Ana"));
      await attempt(server, challenge, await join(server, challenge, "Bo"), winOf(pairsLevel(), 1));
      const { ghost } = (await call(server, `GET ${challenge.path}`)).json;
      assert.deepEqual(
        [ghost?.name, ghost?.proof.moves[0].t],
        dare ? ["Ana", 2000] : [undefined, undefined],
      );
    }
  });

  await t.step(
    "everybody has the newest dealer's deal, or in a dare its first game's",
    async () => {
      const { level } = await levelFrom(pairsLevel({ board: ["????", "????"] }));
      const [old, newest] = [1, undefined].map((dealer) => (
        { ...lossOf(level), ...finish(solver.deal(level, 1, dealer)).setup }
      ));
      const statuses = async (dare, replays) => {
        const challenge = await host(server, { level, dare });
        return await Array.fromAsync(replays, async (replay, n) => {
          const player = await join(server, challenge, `P${n}`);
          return (await attempt(server, challenge, player, replay)).status;
        });
      };
      const unnamed = { ...old, dealer: undefined };
      assert.deepEqual(await statuses(false, [old, unnamed, newest]), [422, 422, 201]);
      assert.deepEqual(await statuses(true, [unnamed, newest, old]), [201, 422, 201]);
      assert.deepEqual(await statuses(true, [newest, old, newest]), [201, 422, 201]);
    },
  );

  await t.step("a live race goes by the server's clock, round by round, to a rematch", async () => {
    const race = await host(server, { live: true, pack: { levels: [pairsLevel(), pairsLevel()] } });
    const start = async (body?) => await call(server, `POST ${race.path}/start`, body, race.key);
    await using events = await follow(server, race);
    assert.equal((await events.next()).event, "standings");
    const [ana, bo] = [await join(server, race, "Ana"), await join(server, race, "Bo")];
    assert.deepEqual((await events.next("joined")).data, { id: ana.id, name: "Ana" });
    assertRefused(await attempt(server, race, ana), 409, "not_started");
    assertRefused(await start({ round: 1 }), 422, "invalid", /in order/);

    const { json: status } = await start();
    assert.equal((await start({ round: 0 })).json.startsAt, status.startsAt);
    assert.equal((await events.next("start")).data.startsAt, status.startsAt);
    await call(server, `POST ${race.path}/progress`, { progress: 0.5, score: 9999 }, bo.key);
    assert.deepEqual((await events.next("progress")).data.players, [
      { id: bo.id, name: "Bo", level: 0, progress: 0.5, score: 9999 },
    ]);
    await countdown(status);
    assertRefused(await attempt(server, race, ana, undefined, 1), 409, "not_started");
    // Bo's game scores less and claims to have taken longer, but it arrives first.
    await attempt(server, race, bo, winOf(pairsLevel(), 90));
    await attempt(server, race, ana, winOf(pairsLevel(), 1));
    const { data } = await events.next(
      "standings",
      ({ players }) => players.every(({ won }) => won),
    );
    assert.deepEqual(names(data.players), ["Bo", "Ana"]);
    assert.ok(data.players[0].time <= Date.now() - Date.parse(status.startsAt));
    assert.equal((await start()).json.round, 1);

    const rematch = async () =>
      (await call(server, `POST ${race.path}/rematch`, undefined, race.key)).json.code;
    const next = { path: `/api/challenges/${await rematch()}` };
    assert.ok(await events.next("standings", ({ rematch }) => next.path.endsWith(rematch)));
    assert.ok(next.path.endsWith(await rematch()));
    assert.deepEqual((await standings(server, next)).map(({ name, won }) => [name, won]), [[
      "Ana",
      0,
    ], ["Bo", 0]]);
    assert.equal((await call(server, `GET ${next.path}/me`, undefined, bo.key)).json.id, bo.id);
    assert.equal(
      (await call(server, `POST ${next.path}/start`, undefined, race.key)).json.round,
      0,
    );
  });
});
