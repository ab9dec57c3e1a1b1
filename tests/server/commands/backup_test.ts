import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  bearer,
  call,
  listPage,
  pairsLevel,
  publish,
  scoreNames,
  sendScore,
} from "../../support/servers/api.ts";
import { levelFilesOf } from "../../support/servers/data_folder.ts";
import { runDeno } from "../../support/deno.ts";
import { tempFolder } from "../../support/folders.ts";
import { ROOT, startServer } from "../../support/servers/server.ts";

const PUBLIC = { args: ["--public", "--rate-limit", "0"], env: { LINKSHOT_ADMIN_TOKEN: "admin" } };
const ADMIN = bearer("admin");

async function run(command, file, data, status = 0, said = /levels: \d/) {
  const { code, stdout, stderr } = await runDeno([
    "run",
    "-A",
    "main.ts",
    command,
    file,
    "--data",
    data,
  ]);
  assert.equal(code, status, stderr);
  assert.match(status ? stderr : stdout, said);
}

Deno.test("backup and restore", async (t) => {
  await using folder = await tempFolder();
  const at = (name) => join(folder.path, name);
  const file = at("linkshot.backup");
  await using server = await startServer(PUBLIC);
  const repeat = (server) =>
    call(server, "POST /api/levels", pairsLevel(), { "Idempotency-Key": "k" });
  const { json: kept } = await repeat(server);
  const path = `/api/levels/${kept.id}`;
  const edit = (title) =>
    call(server, `PUT ${path}`, pairsLevel({ title }), { ...ADMIN, "If-Match": "*" });

  await t.step("carry everything with its dates, from a server that runs", async () => {
    await run("backup", file, server.data);
    await edit("连连看");
    const banned = await publish(server);
    await call(server, `DELETE ${banned.path}`, undefined, ADMIN);
    await Deno.writeTextFile(join(server.data, "cut short.json"), '{"game": "li');
    for (let n = 0; n < 60; n++) await sendScore(server, path, `Player ${n}`, 60 - n);
    await call(server, `DELETE ${path}/scores/1`, undefined, ADMIN);
    await run(
      "backup",
      file,
      server.data,
      0,
      /levels: 2, deleted: 1, earlier versions: 1, .*scores: 60/,
    );

    await run("restore", file, at("copy"));
    assert.deepEqual(levelFilesOf(at("copy")), levelFilesOf(server.data));
    await using copy = await startServer({ ...PUBLIC, data: at("copy") });
    // Each server works out its verdicts in its own time.
    const unrated = async (of) => {
      const { levels, ...page } = await listPage(of);
      return [page, levels.map((it) => ({ ...it, assessed: 0, verdict: 0, difficulty: 0 }))];
    };
    assert.deepEqual(await unrated(copy), await unrated(server));
    const table = async (server) => (await call(server, `GET ${path}/scores`)).json;
    assert.deepEqual(await table(copy), await table(server));
    assert.deepEqual((await repeat(copy)).json, kept);
    assert.ok((await call(copy, `GET ${path}/access`, undefined, bearer(kept.editKey))).json.edit);
    assert.equal(
      (await call(copy, `POST ${banned.path}/restore`, undefined, bearer(banned.editKey))).status,
      403,
    );
    assert.equal((await call(copy, `POST ${path}/scores/1/restore`, undefined, ADMIN)).status, 204);
  });

  await t.step("miss no level that is being saved, deleted or restored", async () => {
    const moving = await Promise.all(Array.from({ length: 5 }, () => publish(server)));
    let busy = true;
    const writers = moving.map(async ({ path }) => {
      while (busy) {
        assert.equal((await call(server, `DELETE ${path}`, undefined, ADMIN)).status, 204);
        assert.equal((await call(server, `POST ${path}/restore`, undefined, ADMIN)).status, 204);
        assert.equal((await edit(`${Math.random()}`)).status, 200);
      }
    });
    await run("backup", at("busy"), server.data).finally(() => busy = false);
    await Promise.all(writers);
    await run("restore", at("busy"), at("busy copy"));
    const files = Object.keys(levelFilesOf(at("busy copy")));
    for (const { id } of [kept, ...moving]) {
      assert.equal(files.filter((it) => it.endsWith(`${id}.json`)).length, 1, id);
    }
  });

  await t.step("restore takes only an empty folder that no server has", async () => {
    const before = levelFilesOf(at("copy"));
    await run("restore", file, at("copy"), 1, /not empty/);
    assert.deepEqual(levelFilesOf(at("copy")), before);
    await using empty = await startServer();
    await run("restore", file, empty.data, 1, /in use/);
    await empty.stop();
    await run("restore", file, empty.data);
  });

  await t.step("a bad file is named, and nothing is made or replaced", async () => {
    const bytes = await Deno.readFile(file);
    const text = gunzipSync(bytes).toString();
    const cases = [
      [bytes.slice(0, -200), /damaged or cut short/],
      [gzipSync(text.replace(/\n.*\n/, "\n")), /damaged or cut short/],
      [gzipSync(text.replace('"cut short.json"', '"../out.json"')), /damaged/],
      [gzipSync('{"linkshotBackup": 2}\n'), /newer/],
      [new TextEncoder().encode("My notes"), /not a Linkshot backup/],
    ];
    for (const [content, cause] of cases) {
      await Deno.writeFile(at("bad"), content);
      await run("restore", at("bad"), at("unmade"), 1, cause);
    }
    await run("backup", at("bad"), server.data, 1, /not a backup/);
    assert.equal(await Deno.readTextFile(at("bad")), "My notes");
    await run("backup", "-", server.data, 1, /cannot be piped/);
    await run("backup", file, at("unmade"), 1, /no data folder/);
    assert.equal(existsSync(at("unmade")), false);
    await Deno.remove(join(at("copy"), ".linkshot", "records.sqlite"));
    await run("backup", file, at("copy"), 1, /lost .*records\.sqlite/);
    assert.deepEqual(await Deno.readFile(file), bytes);
  });
});

Deno.test("a folder of release 1 is backed up as it is, with the scores still in its log", async () => {
  await using folder = await tempFolder();
  const [old, copy, file] = ["old", "copy", "backup"].map((name) => join(folder.path, name));
  const records = (data) => join(data, ".linkshot", "records.sqlite");
  const fixture = join(ROOT, "tests", "fixtures", "data_folder_1");
  await cp(fixture, old, { recursive: true });
  await Deno.remove(join(old, "records.sql"));
  // Held open, as by a server of that release.
  using database = new DatabaseSync(records(old));
  database.exec(
    `PRAGMA journal_mode = WAL; ${await Deno.readTextFile(join(fixture, "records.sql"))}`,
  );
  await run("backup", file, old);
  assert.equal(database.prepare("PRAGMA user_version").get().user_version, 1);

  // A log that is left from other records must not be applied to the restored ones.
  database.exec("DELETE FROM scores");
  await cp(`${records(old)}-wal`, `${records(copy)}-wal`);
  await run("restore", file, copy);
  assert.deepEqual(levelFilesOf(copy), levelFilesOf(old));
  await using server = await startServer({ ...PUBLIC, data: copy });
  assert.deepEqual(await scoreNames(server, "/api/levels/pairs"), ["Ana"]);
  assert.ok(
    (await call(server, "GET /api/levels/pairs/access", undefined, bearer("sample-key"))).json.edit,
  );
});
