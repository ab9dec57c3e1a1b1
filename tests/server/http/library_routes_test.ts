import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Play, Reported } from "../../../game/library/community/community.ts";
import type { ListedEntry, RankedScore, Saved } from "../../../game/library/library.ts";
import {
  assertRefused,
  bearer,
  call,
  listAll,
  pairsLevel,
  publish,
  scoreNames,
  sendScore,
  titles,
  winOf,
} from "../../support/servers/api.ts";
import { tempFolder } from "../../support/folders.ts";
import { newDatabase } from "../../support/servers/postgres.ts";
import { startServer as startOther, type TestServer } from "../../support/servers/server.ts";
import { runOnStore, testBothStores } from "../../support/servers/stores.ts";

const ADMIN = bearer("the admin token");
const PUBLIC = { args: ["--public"], env: { LINKSHOT_ADMIN_TOKEN: "the admin token" } };
const BROWSER = "0123456789abcdef";
const CROSSED = { board: ["####", "#AB#", "#BA#", "####"], shuffles: 0 };

const lossOf = (level: unknown, seconds = 1) => ({
  ...winOf(level),
  moves: [{ t: seconds * 1000, do: "end" }],
});

async function entryAt(server: TestServer, path: string): Promise<ListedEntry> {
  return (await call<ListedEntry>(server, `GET ${path}/entry`)).json;
}

async function countsAt(server: TestServer, path: string): Promise<unknown[]> {
  const { plays, wins, likes } = await entryAt(server, path);
  return [plays, wins, likes];
}

async function assessedAt(server: TestServer, path: string): Promise<ListedEntry> {
  for (let tries = 0; tries < 1200; tries++) {
    const entry = await entryAt(server, path);
    if (entry.assessed) return entry;
    await delay(50);
  }
  assert.fail(`${path} got no verdict`);
}

testBothStores("the shared library", async (t, startServer) => {
  await using server = await startServer(PUBLIC);
  const level = pairsLevel();
  const { path, id, editKey } = await publish(server);
  const author = bearer(editKey);
  const change = (to: unknown) => call(server, `PUT ${path}`, to, { ...author, "If-Match": "*" });
  const pack = { title: "Both", levels: [pairsLevel({ title: "One", lives: 2 }), level] };
  const once = { "Idempotency-Key": "pack" };
  const saved =
    (await call<Saved & { editKey: string }>(server, "POST /api/packs", pack, once)).json;
  const packPath = `/api/packs/${saved.id}`;

  await t.step("the server finds verdicts itself, and again when the content changes", async () => {
    const solution = { ...winOf(undefined), moves: [] };
    const lying = pairsLevel({ ...CROSSED, title: "Liar", solution, verdict: "winnable" });
    const liar = await publish(server, lying);
    const unfinished = await publish(server, pairsLevel({ title: "Odd", board: ["A"] }));
    assert.equal((await assessedAt(server, liar.path)).verdict, "unwinnable");
    assert.equal((await assessedAt(server, unfinished.path)).verdict, null);
    assert.equal((await assessedAt(server, packPath)).verdict, "winnable");
    assert.equal(typeof (await assessedAt(server, path)).difficulty, "number");
    assert.deepEqual(await titles(server, "verdict=winnable"), ["Pairs"]);

    await change(pairsLevel({ description: "Reworded" }));
    assert.equal((await entryAt(server, path)).verdict, "winnable");
    await call(server, `PUT ${liar.path}`, level, { ...ADMIN, "If-Match": "*" });
    assert.equal((await assessedAt(server, liar.path)).verdict, "winnable");
  });

  await t.step(
    "a play is run again, and counts once, for the content it was played on",
    async () => {
      const send = (replay: unknown) => call(server, `POST ${path}/plays`, replay);
      const answers = await Promise.all(
        [winOf(level), winOf(level), { replay: lossOf(level) }].map(send),
      );
      assert.deepEqual(answers.map(({ json }) => json.outcome), ["won", "won", "lost"]);
      assertRefused(await send({ ...winOf(level), moves: [] }), 422, "invalid", /not finished/);
      assertRefused(await send(winOf(pairsLevel({ lives: 1 }))), 422, "invalid", /different level/);
      assert.deepEqual(await countsAt(server, path), [2, 1, 0]);
      await change(pairsLevel({ lives: 1 }));
      assert.deepEqual(await countsAt(server, path), [0, 0, 0]);
      await change(level);
      assert.deepEqual(await countsAt(server, path), [2, 1, 0]);
    },
  );

  await t.step("a class can send plays, and only the author watches the latest", async () => {
    for (let second = 3; second <= 72; second++) {
      assert.equal((await call(server, `POST ${path}/plays`, winOf(level, second))).status, 201);
    }
    await call(server, `POST ${path}/plays`, winOf(level));
    assert.deepEqual(await countsAt(server, path), [72, 71, 0]);
    const { plays } =
      (await call<{ plays: Play[] }>(server, `GET ${path}/plays`, undefined, author)).json;
    assert.deepEqual([plays.length, plays[0].duration], [50, 72_000]);
    const line = `GET ${path}/plays/${plays[0].id}/replay`;
    assert.deepEqual(
      (await call(server, line, undefined, author)).json.moves,
      winOf(level, 72).moves,
    );
    assertRefused(await call(server, line), 401, "unauthorized");
    assertRefused(
      await call(server, `GET ${path}/plays`, undefined, bearer(saved.editKey)),
      403,
      "forbidden",
    );
    assertRefused(
      await call(server, `GET ${path}/plays/1/replay`, undefined, author),
      404,
      "not_found",
    );
  });

  await t.step("a like is one a browser, and can be taken back", async () => {
    const likes = [];
    for (
      const [method, end] of ["PUT a", "PUT a", "PUT b", "DELETE a", "DELETE a"].map((it) =>
        it.split(" ")
      )
    ) {
      likes.push((await call(server, `${method} ${path}/likes/${BROWSER}${end}`)).json.likes);
    }
    assert.deepEqual(likes, [1, 1, 2, 1, 1]);
    assertRefused(await call(server, `PUT ${path}/likes/short`), 400, "bad_request");
    assertRefused(await call(server, `PUT /api/levels/none/likes/${BROWSER}`), 404, "not_found");
  });

  await t.step("lists sort and filter, and refuse what they do not know", async () => {
    assert.equal((await listAll(server, "sort=played&limit=1"))[0].id, id);
    assert.deepEqual((await listAll(server, "minLikes=1&minClearRate=0.9")).map((it) => it.id), [
      id,
    ]);
    const { next } = (await call(server, "GET /api/levels?limit=1")).json;
    for (
      const query of [
        "sort=best",
        "verdict=yes",
        "minPlays=0.5",
        "maxDifficulty=2",
        `sort=hard&after=${next}`,
      ]
    ) {
      assertRefused(await call(server, `GET /api/levels?${query}`), 400, "bad_request");
    }
  });

  await t.step("the admin lists and dismisses reports", async () => {
    const listed = async () =>
      (await call<{ reported: Reported[] }>(server, "GET /api/reports", undefined, ADMIN)).json
        .reported.map(({ title, count, reports }) => `${title} ${count} ${reports[0].reason}`)
        .sort();
    for (const key of ["a", "a", "b"]) {
      await call(server, `POST ${path}/reports`, { reason: " Rude\n" }, { "Idempotency-Key": key });
    }
    await call(server, `POST ${packPath}/reports`, { reason: "Copied" });
    assertRefused(await call(server, `POST ${path}/reports`, { reason: " " }), 422, "invalid");
    assertRefused(await call(server, "GET /api/reports"), 401, "unauthorized");
    assertRefused(
      await call(server, `DELETE ${path}/reports`, undefined, author),
      403,
      "forbidden",
    );
    assert.deepEqual(await listed(), ["Both 1 Copied", "Pairs 2 Rude"]);
    await call(server, `DELETE ${path}/reports`, undefined, ADMIN);
    await call(server, `DELETE ${packPath}`, undefined, ADMIN);
    assert.deepEqual(await listed(), []);
    await call(server, `POST ${packPath}/restore`, undefined, ADMIN);
    assert.deepEqual(await listed(), ["Both 1 Copied"]);
  });

  await t.step("a pack is published, changed, played and deleted as a level is", async () => {
    assert.deepEqual((await call(server, "POST /api/packs", pack, once)).json, saved);
    assertRefused(await call(server, "POST /api/packs", level), 422, "invalid", /pack/);
    assertRefused(await call(server, `GET /api/levels/${saved.id}`), 404, "not_found");
    const key = bearer(saved.editKey);
    const padded = pairsLevel({ padding: "x".repeat(1_500_000) });
    const large = {
      ...pack,
      levels: [...pack.levels, padded, padded, {
        game: "blocks",
        board: ["....", "....", "....", "...."],
      }],
    };
    const put = (body: unknown, headers: Record<string, string>) =>
      call(server, `PUT ${packPath}`, body, { "If-Match": saved.version, ...headers });
    assertRefused(await put(pack, author), 403, "forbidden", /pack/);
    assert.equal((await put(large, key)).status, 200);
    assertRefused(await put(pack, key), 412, "stale", /pack/);

    await call(server, `POST ${packPath}/plays`, { level: 1, replay: winOf(level) });
    assertRefused(
      await call(server, `POST ${packPath}/plays`, { level: 9, replay: winOf(level) }),
      422,
      "invalid",
      /0 to 4/,
    );
    const { packs } =
      (await call<{ packs: ListedEntry[] }>(server, "GET /api/packs?game=blocks&q=BOTH")).json;
    assert.deepEqual(packs.map((it) => [it.levelCount, it.games, it.plays]), [[5, [
      "link",
      "blocks",
    ], 1]]);
    assert.equal((await call(server, `GET ${packPath}/levels/0`)).json.title, "One");

    assert.equal((await call(server, `DELETE ${packPath}`, undefined, key)).status, 204);
    assertRefused(await call(server, `GET ${packPath}`), 404, "not_found", /no such pack/);
    const editKeys = { [saved.id]: saved.editKey };
    const trash = await call<{ packs: ListedEntry[] }>(server, "POST /api/packs/trash/search", {
      editKeys,
    });
    assert.deepEqual(trash.json.packs.map(({ title }) => title), ["Both"]);
    assert.equal((await call(server, `POST ${packPath}/restore`, undefined, key)).status, 204);
  });

  await t.step("a table gives each name's best, and one name's own however far down", async () => {
    for (const [name, seconds] of [["Ana", 9], ["Ana", 2], ["Bo", 5], ["Cy", 20]] as const) {
      await sendScore(server, path, name, seconds);
    }
    const { scores } =
      (await call<{ scores: RankedScore[] }>(server, `GET ${path}/bests?limit=1&name=Cy`)).json;
    assert.deepEqual(scores.map((it) => [it.rank, it.name, it.duration]), [[1, "Ana", 2000], [
      3,
      "Cy",
      20_000,
    ]]);
    assert.deepEqual(await scoreNames(server, path), ["Ana", "Bo", "Ana", "Cy"]);
  });

  await t.step("a backup carries it all, and a new server works out the verdicts", async () => {
    await using folder = await tempFolder();
    // Into the other kind of store.
    await using database = await newDatabase();
    const other = server.database
      ? { data: join(folder.path, "restored") }
      : { database: database.url };
    await runOnStore("backup", join(folder.path, "backup"), server);
    await runOnStore("restore", join(folder.path, "backup"), other);
    await using restored = await startOther({ ...PUBLIC, ...other });
    assert.deepEqual(await countsAt(restored, path), [72, 71, 1]);
    assert.equal((await assessedAt(restored, path)).verdict, "winnable");
    const { json } = await call<{ revisions: unknown[] }>(
      restored,
      `GET ${packPath}/revisions`,
      undefined,
      bearer(saved.editKey),
    );
    assert.equal(json.revisions.length, 1);
  });
});
