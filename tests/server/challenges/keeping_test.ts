import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { lanHost } from "../../../server/http/lan_address.ts";
import { recordsFile } from "../../../server/storage/folder/paths.ts";
import { assertRefused, call, pairsLevel, winOf } from "../../support/servers/api.ts";
import { attempt, follow, host, join, standings } from "../../support/servers/challenge_api.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("a restart keeps seats and games, and drops what is 180 days unused", async () => {
  await using first = await startServer();
  const [kept, old] = [await host(first), await host(first)];
  const ana = await join(first, kept, "Ana");
  await attempt(first, old, await join(first, old, "Bo"));
  await attempt(first, kept, ana);
  await using events = await follow(first, kept);
  await first.stop();
  assert.equal(await events.next("gone"), undefined, "the stream ends, but the challenge has not");

  using records = new DatabaseSync(recordsFile(first.data));
  const stored = new TextDecoder().decode(await Deno.readFile(recordsFile(first.data)));
  assert.ok(
    stored.includes("Ana") && !stored.includes(ana.playerKey) && !stored.includes(kept.hostKey),
  );
  for (const [{ code }, days] of [[kept, 179], [old, 181]]) {
    const used = new Date(Date.now() - days * 86_400_000).toISOString();
    records.prepare("UPDATE challenges SET used = ? WHERE code = ?").run(used, code);
  }

  await using second = await startServer({ data: first.data });
  assert.equal((await attempt(second, kept, ana, winOf(pairsLevel(), 1))).status, 201);
  assert.equal((await standings(second, kept))[0].attempts, 2);
  const { expires } = (await call(second, `GET ${kept.path}`)).json;
  assert.ok(Date.parse(expires) > Date.now() + 179 * 86_400_000);
  assertRefused(await call(second, `GET ${old.path}`), 404, "not_found");
  assert.equal(
    records.prepare("SELECT count(*) AS n FROM attempts WHERE code = ?").get(old.code).n,
    0,
  );
  assert.deepEqual((await call(second, "GET /api/address")).json, { lan: null });
});

Deno.test("links name the network card that a phone in the room can reach", () => {
  const cards = [
    { name: "lo", family: "IPv4", address: "127.0.0.1" },
    { name: "docker0", family: "IPv4", address: "172.17.0.1" },
    { name: "wlan0", family: "IPv6", address: "fe80::1" },
    { name: "wlan0", family: "IPv4", address: "192.168.1.5" },
  ];
  assert.equal(lanHost("0.0.0.0", cards), "192.168.1.5");
  assert.equal(lanHost("10.0.0.2", cards), "10.0.0.2");
  assert.equal(lanHost("127.0.0.1", cards), undefined);
  assert.equal(lanHost("::", cards.slice(0, 1)), undefined);
});
