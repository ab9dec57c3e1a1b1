/** What a public server lets one address, and everyone together, write. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { Context } from "hono";
import { bodyOf } from "../../../server/http/body.ts";
import {
  assertRefused,
  bearer,
  call,
  listAll,
  pairsLevel,
  publish,
  scoreNames,
  sendScore,
} from "../../support/servers/api.ts";
import { startServer } from "../../support/servers/server.ts";

const env = { LINKSHOT_ADMIN_TOKEN: "the token" };
const ADMIN = bearer(env.LINKSHOT_ADMIN_TOKEN);
const from = (number) => ({ "X-Forwarded-For": `192.0.2.${number}` });

Deno.test("many people behind one address", async (t) => {
  await using server = await startServer({ args: ["--proxies", "1"], env });
  const { path } = await publish(server);
  const times = (count, send) => Promise.all(Array.from({ length: count }, (_, n) => send(n)));
  const refusals = (answers) => answers.filter(({ status }) => status === 429).length;

  await t.step("thirty players enter three scores each", async () => {
    await times(90, (n) => sendScore(server, path, `Player ${n % 30}`, 1 + n, from(1)));
    assert.equal((await scoreNames(server, path)).length, 90);
  });

  await t.step("one player still has a limit, and so has the address", async () => {
    assert.equal(refusals(await times(61, () => sendScore(server, path, "Eager", 2, from(2)))), 1);
    assert.equal(
      refusals(await times(601, () => sendScore(server, "/api/levels/none", "", 2, from(3)))),
      1,
    );
  });

  await t.step("the admin works on when the address has used up its writes", async () => {
    assert.equal(refusals(await times(61, () => call(server, "POST /api/levels", "", from(4)))), 1);
    const removal = await call(server, `DELETE ${path}/scores/1`, undefined, {
      ...from(4),
      ...ADMIN,
    });
    assert.equal(removal.status, 204);
  });

  await t.step("a stale token does not lock out the right one, but guessing does", async () => {
    const ask = (secret) => call(server, "GET /api/access", undefined, { ...from(5), ...secret });
    for (const { json } of await times(70, () => ask(bearer("stale")))) {
      assert.equal(json.admin, false);
    }
    assert.equal((await ask(ADMIN)).json.admin, true);
    await times(60, (n) => ask(bearer(`guess ${n}`)));
    assertRefused(await ask(ADMIN), 429, "rate_limited");
  });
});

Deno.test("limits on bytes refuse, and delete nothing", async (t) => {
  const args = [
    "--proxies",
    "1",
    "--rate-limit",
    "0",
    "--daily-limit",
    "1",
    "--storage-limit",
    "2",
  ];
  await using server = await startServer({ args, env });
  const large = pairsLevel({ padding: "x".repeat(390_000) });
  const post = (headers) => call(server, "POST /api/levels", large, headers);
  const repeatable = { ...from(1), "Idempotency-Key": "first" };
  const { json: first } = await post(repeatable);

  await t.step("an address has a day's worth, which a repeat does not use", async () => {
    assert.equal((await post(from(1))).status, 201);
    const refused = await post(from(1));
    assertRefused(refused, 429, "rate_limited", /1 MB a day/);
    assert.ok(Number(refused.headers.get("Retry-After")) > 80_000);
    const headers = { ...from(1), ...bearer(first.editKey), "If-Match": "*" };
    const edit = await call(server, `PUT /api/levels/${first.id}`, { ...large, lives: 9 }, headers);
    assertRefused(edit, 429, "rate_limited");
    assert.deepEqual((await post(repeatable)).json, first);
  });

  await t.step("the store has a size, past which only the admin adds", async () => {
    assert.deepEqual([(await post(from(2))).status, (await post(from(3))).status], [201, 201]);
    assertRefused(await post(from(4)), 507, "storage", /limit of 2 MB/);
    assert.equal((await post(ADMIN)).status, 201);
    assert.equal((await listAll(server)).length, 5);
  });

  await t.step("room made by hand is noticed", async () => {
    for (const { id } of await listAll(server)) await Deno.remove(join(server.data, `${id}.json`));
    const deadline = Date.now() + 60_000;
    while ((await post(from(4))).status === 507) assert.ok(Date.now() < deadline);
    assert.equal((await listAll(server)).length, 1);
  });
});

Deno.test("an upload that stalls or trickles is given up", async () => {
  for (const trickles of [false, true]) {
    let timer;
    const body = new ReadableStream({
      start(controller) {
        const send = () => controller.enqueue(new Uint8Array(1));
        if (trickles) timer = setInterval(send, 5);
        send();
      },
      cancel: () => clearInterval(timer),
    });
    const request = new Request("http://localhost/api/levels", { method: "POST", body });
    await assert.rejects(bodyOf(new Context(request), { patienceMs: 50 }), { code: "timed_out" });
  }
});
