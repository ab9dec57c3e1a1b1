import assert from "node:assert/strict";
import {
  assertRefused,
  call,
  listAll,
  pairsLevel,
  publish,
  scoreNames,
  sendScore,
} from "../../support/servers/api.ts";
import { attempt, follow, host, join, standings } from "../../support/servers/challenge_api.ts";
import { startCluster, testWithPostgres } from "../../support/servers/postgres.ts";
import { eventually } from "../../support/programs.ts";
import { startServer } from "../../support/servers/server.ts";

const from = (number) => ({ "X-Forwarded-For": `192.0.2.${number}` });
const isHealthy = async (server) => (await call(server, "GET /healthz")).status === 200;

testWithPostgres("two servers on one database", async (t) => {
  using cluster = await startCluster({ durable: true });
  const database = await cluster.newDatabase();
  const options = { database, args: ["--rate-limit", "0"] };
  // At the same moment, on a database without tables.
  const servers = await Promise.all([startServer(options), startServer(options)]);
  await using one = servers[0];
  await using other = servers[1];

  await t.step("share their rate limits", async () => {
    const limited = { database, args: ["--rate-limit", "5", "--proxies", "1"] };
    const pair = await Promise.all([startServer(limited), startServer(limited)]);
    await using _first = pair[0];
    await using _second = pair[1];
    const post = (n, address) => call(pair[n % 2], "POST /api/levels", pairsLevel(), from(address));
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => post(n, 1)));
    assert.equal(answers.filter(({ status }) => status === 201).length, 5);
    assert.equal((await post(0, 2)).status, 201);
  });

  await t.step("make one thing of a write that is sent to both", async () => {
    const both = (send) => Promise.all(servers.map(send));
    const made = await both((it) =>
      call(it, "POST /api/levels", pairsLevel(), { "Idempotency-Key": "k" })
    );
    assert.deepEqual(made[0].json, made[1].json);
    const path = `/api/levels/${made[0].json.id}`;
    await both((it) => sendScore(it, path, "Ana"));
    assert.deepEqual(await scoreNames(one, path), ["Ana"]);
  });

  const challenge = await host(one, { live: true });
  await using events = await follow(other, challenge);

  await t.step("hear of each other's players", async () => {
    const ana = await join(one, challenge, "名".repeat(80));
    assert.equal((await events.next("joined")).data.id, ana.id);
    await call(one, `POST ${challenge.path}/progress`, { progress: 0.5 }, ana.key);
    assert.equal((await events.next("progress")).data.players[0].progress, 0.5);
    await Promise.all(
      Array.from({ length: 60 }, (_, n) => join(one, challenge, "名".repeat(75) + n)),
    );
    assert.ok(await events.next("standings", ({ players }) => players.length === 61));
  });

  await t.step("lose nothing that was acknowledged when it crashes under load", async () => {
    const homework = await host(one);
    const { path } = await publish(one, pairsLevel({ lives: 7 }));
    const kept = { levels: [], players: [], attempts: [], scores: [] };
    const statuses = new Set();
    let isLoading = true;
    const isDone = ({ status }) => statuses.add(status) && status === 201;
    const load = Promise.all([0, 1, 2, 3].map(async (lane) => {
      const server = servers[lane % 2];
      for (let n = 0; isLoading; n++) {
        const name = `${lane}.${n}`;
        const level = await call(server, "POST /api/levels", pairsLevel());
        if (isDone(level)) kept.levels.push(level.json.id);
        if (isDone(await sendScore(server, `/api/levels/${kept.levels[0]}`, name))) {
          kept.scores.push(name);
        }
        if (kept.players.length > 150) continue;
        const seat = await call(server, `POST ${homework.path}/players`, { name });
        if (!isDone(seat)) continue;
        kept.players.push(name);
        const key = { Authorization: `Bearer ${seat.json.playerKey}` };
        if (isDone(await attempt(server, homework, { key }))) kept.attempts.push(name);
      }
    }));
    const moreThan = (count) =>
      eventually("writes", () => Promise.resolve(kept.attempts.length > count));
    try {
      await moreThan(10);
      await cluster.stop();
      assertRefused(await call(one, "POST /api/levels", pairsLevel()), 503, "busy", /database/);
      assertRefused(await call(one, `GET ${path}`), 503, "busy");
      assert.equal(await isHealthy(one), false);
      for (const open of ["/", "/api/levels/link.classic", "/healthz?alive"]) {
        const response = await fetch(one.url + open);
        assert.ok(response.ok && await response.text(), open);
      }
      await cluster.start();
      await moreThan(kept.attempts.length + 10);
    } finally {
      isLoading = false;
      await load;
    }
    assert.deepEqual([...statuses].sort(), [201, 503]);
    const lost = (wanted, found) => wanted.filter((it) => !found.includes(it));
    const players = await standings(other, homework);
    const { json } = await call(other, `GET /api/levels/${kept.levels[0]}/scores?limit=1000`);
    assert.deepEqual([
      lost(kept.levels, (await listAll(other)).map(({ id }) => id)),
      lost(kept.scores, json.scores.map(({ name }) => name)),
      lost(kept.players, players.map(({ name }) => name)),
      lost(kept.attempts, players.filter(({ won }) => won).map(({ name }) => name)),
    ], [[], [], [], []]);
  });

  await t.step("go on with an event stream that was open all the while", async () => {
    for (const server of servers) await eventually("health", () => isHealthy(server));
    await join(one, challenge, "Late");
    assert.ok(await events.next("standings", ({ players }) => players.at(-1).name === "Late"));
  });

  await t.step("end their streams on SIGTERM, so that pages go to another", async () => {
    await other.stop();
    assert.equal(await events.next("gone"), undefined);
  });
});
