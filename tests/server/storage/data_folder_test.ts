import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as delay } from "node:timers/promises";
import type { Level } from "../../../game/core/level.ts";
import type { Revision, ScoreEntry } from "../../../game/library/library.ts";
import { namesIn } from "../../../server/files.ts";
import {
  assertRefused,
  bearer,
  call,
  listAll,
  listPage,
  pairsLevel,
  publish,
  titles,
} from "../../support/servers/api.ts";
import { tempFolder } from "../../support/folders.ts";
import { ROOT, startServer } from "../../support/servers/server.ts";

function copyIn(data: string, name: string, fields: Record<string, unknown> = {}): Promise<void> {
  return Deno.writeTextFile(join(data, name), JSON.stringify(pairsLevel(fields)));
}

Deno.test("the files are the truth", async (t) => {
  await using server = await startServer();
  const { data } = server;

  await t.step("one copied in shows at once, under any reasonable name", async () => {
    for (
      const id of [
        "My level (2)",
        "连连看",
        "v1.2",
        "50% #1 & more?",
        "a%20b",
        "link.mine",
        "__proto__",
      ]
    ) {
      await copyIn(data, `${id}.json`, { title: id });
      assert.ok((await listAll(server)).some((entry) => entry.id === id), id);
      const path = `/api/levels/${encodeURIComponent(id)}`;
      assert.equal((await call(server, `GET ${path}`)).json.title, id);
      assert.equal((await call(server, `DELETE ${path}`)).status, 204);
    }
  });

  await t.step("an edit by hand shows at once, and a save from before it is stale", async () => {
    const { id, path, version } = await publish(server);
    for (const title of ["Aaaa", "Bbbb", "Cccc", "Dddd"]) {
      await copyIn(data, `${id}.json`, { title });
      // The server remembers only files that have been still for a moment.
      if (title === "Bbbb") await delay(100);
      assert.equal((await call(server, `GET ${path}`)).json.title, title);
      assert.deepEqual(await titles(server), [title]);
    }
    assertRefused(
      await call(server, `PUT ${path}`, pairsLevel(), { "If-Match": version }),
      412,
      "stale",
    );
    await Deno.remove(join(data, `${id}.json`));
    assert.deepEqual(await titles(server), []);
  });

  await t.step("a broken one is reported without hiding the rest", async () => {
    await copyIn(data, "good.json");
    await Deno.writeTextFile(join(data, "cut.json"), '{"game": "li');
    await copyIn(data, "huge.json", { padding: "x".repeat(3_000_000) });
    await copyIn(data, "link.classic.json");
    await copyIn(data, "._good.json");
    await copyIn(data, "notes.txt");
    await Deno.mkdir(join(data, "folder.json"));
    const { levels, broken } = await listPage(server);
    assert.deepEqual(levels.map(({ id }) => id), ["good"]);
    assert.deepEqual(broken.map(({ file }) => file), [
      "cut.json",
      "huge.json",
      "link.classic.json",
    ]);
    assertRefused(await call(server, "GET /api/levels/huge"), 422, "broken", /2 MB/);
    await copyIn(data, "cut.json");
    assert.equal((await listPage(server)).levels.length, 2);
  });

  await t.step("a restore does not overwrite a file that has taken the name", async () => {
    await call(server, "DELETE /api/levels/good");
    await copyIn(data, "good.json", { title: "Newcomer" });
    assertRefused(await call(server, "POST /api/levels/good/restore"), 409, "exists");
    await call(server, "DELETE /api/levels/good");
    const { json } = await call<{ revisions: Revision[] }>(
      server,
      "GET /api/levels/good/revisions",
    );
    assert.deepEqual(json.revisions.map(({ title }) => title), ["Pairs"]);
  });
});

Deno.test("a large folder is watched, and its index is rebuilt when damaged", async () => {
  await using folder = await tempFolder();
  const count = 600;
  for (let number = 0; number < count; number++) await copyIn(folder.path, `${number}.json`);
  {
    await using server = await startServer({ data: folder.path });
    assert.equal(new Set((await listAll(server)).map(({ id }) => id)).size, count);
    await copyIn(folder.path, "7.json", { title: "Edited" });
    await copyIn(folder.path, "new.json", { title: "Edited" });
    const deadline = Date.now() + 60_000;
    while ((await titles(server, "q=edited")).length < 2) assert.ok(Date.now() < deadline);
  }
  const hidden = join(folder.path, ".linkshot");
  const index = (await namesIn(hidden)).find((name) => name.startsWith("index"))!;
  await Deno.writeTextFile(join(hidden, index), "not a database ".repeat(1000));
  await Deno.remove(join(folder.path, "0.json"));
  await using server = await startServer({ data: folder.path });
  assert.equal((await listAll(server, "limit=1000")).length, count);
});

Deno.test("killing the server during saves loses none that it acknowledged", async () => {
  await using folder = await tempFolder();
  const acknowledged = new Map<string, number>();
  const levelAt = (save: number): unknown => pairsLevel({ save, padding: "x".repeat(200_000) });
  for (const killAfter of [5, 12, 23]) {
    await using server = await startServer({ data: folder.path });
    let saves = 0;
    const writers = Array.from({ length: 4 }, async () => {
      const { path } = await publish(server, levelAt(0));
      for (let save = 0;; save++) {
        acknowledged.set(path, save);
        if (++saves === killAfter) void server.stop("SIGKILL");
        const { status } = await call(server, `PUT ${path}`, levelAt(save + 1), {
          "If-Match": "*",
        });
        assert.equal(status, 200);
      }
    });
    for (const result of await Promise.allSettled(writers)) {
      assert.ok(result.status === "rejected" && result.reason instanceof TypeError);
    }
  }
  await using server = await startServer({ data: folder.path });
  for (const [path, save] of acknowledged) {
    assert.ok((await call<{ save: number }>(server, `GET ${path}`)).json.save >= save);
  }
  const { levels, broken } = await listPage(server);
  assert.deepEqual(broken, []);
  assert.deepEqual(await namesIn(folder.path), [
    ".linkshot",
    ...levels.map(({ id }) => `${id}.json`).sort(),
  ]);
});

Deno.test("a data folder of version 1 still opens", async () => {
  await using folder = await tempFolder();
  const fixture = join(ROOT, "tests", "fixtures", "data_folder_1");
  await cp(fixture, folder.path, { recursive: true });
  const records = new DatabaseSync(join(folder.path, ".linkshot", "records.sqlite"));
  records.exec(await Deno.readTextFile(join(fixture, "records.sql")));
  records.close();

  await using server = await startServer({ data: folder.path, args: ["--public"] });
  const key = bearer("sample-key");
  const path = "/api/levels/pairs";
  assert.equal(
    (await call<Level>(server, `GET ${path}/revisions/1`, undefined, key)).json.title,
    "Draft",
  );
  const { scores } = (await call<{ scores: ScoreEntry[] }>(server, `GET ${path}/scores`)).json;
  assert.deepEqual(scores.map(({ name }) => name), ["Ana"]);
  assert.equal((await call(server, `GET ${path}/scores/1/replay`)).json.seed, 1);
  assert.equal((await call(server, "POST /api/levels/gone/restore", undefined, key)).status, 204);
  assert.deepEqual(await titles(server), ["Gone", "Pairs"]);
});
