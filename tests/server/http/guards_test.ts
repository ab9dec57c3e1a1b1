import assert from "node:assert/strict";
import { Context } from "hono";
import type { LevelEntry, Placing } from "../../../game/library/library.ts";
import { digest } from "../../../server/digest.ts";
import { keyedAccess } from "../../../server/http/guards/access.ts";
import { networkOf } from "../../../server/http/guards/client_address.ts";
import { countsInMemory } from "../../../server/storage/counts_in_memory.ts";
import {
  assertRefused,
  bearer,
  call,
  pairsLevel,
  publish,
  rawGet,
  scoreNames,
  titles,
  winOf,
} from "../../support/servers/api.ts";
import { startServer } from "../../support/servers/server.ts";
import { storedText, testBothStores } from "../../support/servers/stores.ts";

const ADMIN_TOKEN = "the keeper's token";
const ADMIN = bearer(ADMIN_TOKEN);

Deno.test("the default mode answers only its own pages, at a loopback name", async () => {
  await using server = await startServer();
  const { port } = new URL(server.url);
  const statusWith = async (headers: Record<string, string>): Promise<number[]> =>
    await Promise.all(
      ["/", "/api/levels"].map(async (path) => (await rawGet(server, path, headers)).status!),
    );
  for (const Host of [`localhost:${port}`, `[::1]:${port}`, "127.0.0.1:9"]) {
    assert.deepEqual(await statusWith({ Host, Origin: `http://${Host}` }), [200, 200]);
  }
  const foreign: Record<string, string>[] = [
    { Host: `games.example:${port}` },
    { Host: "localhost.example" },
    { Origin: "http://games.example" },
    { Origin: "http://127.0.0.1:9" },
    { Origin: "null" },
    { "X-Forwarded-For": "192.0.2.1" },
    { Forwarded: "for=192.0.2.1" },
    { "X-Real-IP": "192.0.2.1" },
  ];
  for (const headers of foreign) assert.deepEqual(await statusWith(headers), [403, 403]);
  const write = await call(server, "POST /api/levels", pairsLevel(), {
    Origin: "http://games.example",
  });
  assertRefused(write, 403, "forbidden");
  assert.deepEqual(await titles(server), []);
});

testBothStores("public mode", async (t, startServer) => {
  await using server = await startServer({
    args: ["--public"],
    env: { LINKSHOT_ADMIN_TOKEN: ADMIN_TOKEN },
  });
  const [mine, theirs] = [await publish(server), await publish(server)];
  const trashFor = async (editKeys: object, headers = {}): Promise<string[]> =>
    (await call<{ levels: LevelEntry[] }>(server, "POST /api/trash/search", { editKeys }, headers))
      .json.levels.map(({ id }) => id);

  await t.step("answers at any name", async () => {
    assert.equal((await rawGet(server, "/", { Host: "games.example" })).status, 200);
  });

  await t.step("a level is changed only with its own key or the admin token", async () => {
    const ANY = { "If-Match": "*" };
    for (const line of [`PUT ${mine.path}`, `DELETE ${mine.path}`, `GET ${mine.path}/revisions`]) {
      const body = line.startsWith("PUT") ? pairsLevel() : undefined;
      assertRefused(await call(server, line, body, ANY), 401, "unauthorized");
      assertRefused(
        await call(server, line, body, { ...ANY, ...bearer(theirs.editKey) }),
        403,
        "forbidden",
      );
    }
    for (const headers of [bearer(mine.editKey), ADMIN]) {
      assert.equal(
        (await call(server, `PUT ${mine.path}`, pairsLevel(), { ...ANY, ...headers })).status,
        200,
      );
      assert.equal(
        (await call(server, `GET ${mine.path}/access`, undefined, headers)).json.edit,
        true,
      );
    }
    assert.equal((await call(server, `GET ${mine.path}/access`)).json.edit, false);
  });

  await t.step("a key is stored only as its hash", async () => {
    const text = await storedText(server);
    assert.ok(text.includes(digest(mine.editKey!)) && !text.includes(mine.editKey!));
  });

  await t.step(
    "authors see and restore what they deleted, but not what the admin removed",
    async () => {
      await call(server, `DELETE ${mine.path}`, undefined, bearer(mine.editKey));
      await call(server, `DELETE ${theirs.path}`, undefined, ADMIN);
      assert.deepEqual(await trashFor({ [mine.id]: "a guess" }), []);
      assert.deepEqual(await trashFor({ [mine.id]: mine.editKey, [theirs.id]: theirs.editKey }), [
        mine.id,
      ]);
      assert.deepEqual(await trashFor({}, ADMIN), [theirs.id, mine.id]);
      const restore = (path: string, headers: Record<string, string>) =>
        call(server, `POST ${path}/restore`, undefined, headers);
      assertRefused(await restore(theirs.path, bearer(theirs.editKey)), 403, "forbidden");
      assert.equal((await restore(mine.path, bearer(mine.editKey))).status, 204);
      assert.equal((await restore(theirs.path, ADMIN)).status, 204);
      const access = await call(
        server,
        `GET ${theirs.path}/access`,
        undefined,
        bearer(theirs.editKey),
      );
      assert.equal(access.json.edit, true);
    },
  );

  await t.step("only the admin removes a score, or brings it back", async () => {
    const entry = { name: "Rude", replay: winOf(pairsLevel()) };
    const { id } = (await call<Placing>(server, `POST ${mine.path}/scores`, entry)).json;
    const line = `DELETE ${mine.path}/scores/${id}`;
    assertRefused(await call(server, line), 401, "unauthorized");
    assertRefused(await call(server, line, undefined, bearer(mine.editKey)), 403, "forbidden");
    assert.equal((await call(server, line, undefined, ADMIN)).status, 204);
    assert.deepEqual((await call(server, `GET ${mine.path}/scores`)).json.scores, []);
    const restore = `POST ${mine.path}/scores/${id}/restore`;
    assertRefused(await call(server, restore, undefined, bearer(mine.editKey)), 403, "forbidden");
    assert.equal((await call(server, restore, undefined, ADMIN)).status, 204);
    assert.deepEqual(await scoreNames(server, mine.path), ["Rude"]);
  });
});

Deno.test("without a proxy, a forwarding header does not get round the rate limit", async () => {
  await using server = await startServer({ args: ["--public"], env: { LINKSHOT_ADMIN_TOKEN: "" } });
  const post = (number: number) =>
    call(server, "POST /api/levels", pairsLevel(), { "X-Forwarded-For": `192.0.2.${number}` });
  const answers = await Promise.all(Array.from({ length: 61 }, (_, number) => post(number)));
  const refused = answers.filter(({ status }) => status !== 201);
  assert.equal(refused.length, 1);
  assertRefused(refused[0], 429, "rate_limited", /60 a minute/);
  assert.match(refused[0].headers.get("Retry-After")!, /^[1-9]\d?$/);
  assert.equal((await titles(server)).length, 60);
});

testBothStores(
  "behind a proxy, each visitor has a limit of their own, on wrong secrets too",
  async (_t, startServer) => {
    await using server = await startServer({ args: ["--proxies", "1", "--rate-limit", "2"] });
    const statuses = async (line: string, body: unknown, chains: string[]): Promise<number[]> => {
      const seen = [];
      for (const chain of chains) {
        const guess = body ? {} : bearer(`guess ${seen.length}`);
        seen.push((await call(server, line, body, { "X-Forwarded-For": chain, ...guess })).status);
      }
      return seen;
    };
    const chains = ["192.0.2.1", "10.0.0.1, 192.0.2.1", "10.0.0.2, 192.0.2.1", "192.0.2.2"];
    assert.deepEqual(await statuses("POST /api/levels", pairsLevel(), chains), [
      201,
      201,
      429,
      201,
    ]);
    assert.deepEqual(await statuses("GET /api/levels/x/access", undefined, chains), [
      200,
      200,
      429,
      200,
    ]);
  },
);

Deno.test("a wrong secret that cannot be counted fails, and is no free guess", async () => {
  const counts = { ...countsInMemory(), write: () => Promise.reject(new Error("away")) };
  const access = keyedAccess({ counts }, { writesPerMinute: 2, proxies: 0, adminToken: "token" });
  const request = new Request("http://localhost/", { headers: bearer("a guess") });
  const c = new Context(request, { env: { remoteAddr: { hostname: "127.0.0.1" } } });
  await assert.rejects(access.roleOf(c), /away/);
});

Deno.test("an address counts the same however it is written, and IPv6 by its /64", () => {
  const groups = [
    ["192.0.2.1", " 192.0.2.1:4711", "::ffff:192.0.2.1"],
    ["2001:db8::1", "2001:0DB8:0:0:ffff::2", "[2001:db8::3]:443"],
    ["2001:db8:0:1::1", "2001:db8::1:2:3:4:5"],
  ].map((addresses) => [...new Set(addresses.map(networkOf))]);
  assert.deepEqual(groups.map((group) => group.length), [1, 1, 1]);
  assert.equal(new Set(groups.flat()).size, 3);
});
