import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { readBackup } from "../../../server/storage/backup_file.ts";
import {
  bearer,
  call,
  listPage,
  pairsLevel,
  publish,
  sendScore,
} from "../../support/servers/api.ts";
import { attempt, host, join as joinAs, standings } from "../../support/servers/challenge_api.ts";
import { levelFilesOf } from "../../support/servers/data_folder.ts";
import { runDeno } from "../../support/deno.ts";
import { tempFolder } from "../../support/folders.ts";
import { newDatabase, PASSWORD, query, testWithPostgres } from "../../support/servers/postgres.ts";
import { eventually, freePort } from "../../support/programs.ts";
import { ROOT, startServer } from "../../support/servers/server.ts";
import { runOnStore } from "../../support/servers/stores.ts";

const linkshot = (args, env?) => runDeno(["run", "-A", "main.ts", ...args], { env });

async function assertOneLine(args, status, words, env?) {
  const { code, stderr } = await linkshot(args, env);
  assert.match(stderr, words);
  assert.deepEqual([code, stderr.trim().split("\n").length], [status, 1], stderr);
  assert.doesNotMatch(stderr, /hunter2|s3cret/);
}

testWithPostgres("a database that cannot be used gets one line, without its password", async () => {
  await using database = await newDatabase();
  const { url } = database;
  const serve = (address) => ["--port", "0", "--database", address];
  await assertOneLine(
    serve(url.replace(PASSWORD, "hunter2")),
    1,
    /linkshot:\*\*\*@.*authentication failed/,
  );
  await assertOneLine(serve(`${url}_none`), 1, /does not exist/);
  await assertOneLine(serve("postgres://me:hunter2/x@127.0.0.1/db"), 2, /%2F/);
  await assertOneLine([...serve(url), "--data", "x"], 2, /found both/);
  const closed = {
    LINKSHOT_DATABASE_URL: `postgres://me@127.0.0.1:${freePort()}/db?password=hunter2`,
  };
  await assertOneLine(["--port", "0"], 1, /nothing listens/, closed);
  await query(url, "CREATE TABLE linkshot AS SELECT 99 AS version");
  await assertOneLine(serve(url), 1, /newer Linkshot/);
});

Deno.test("a released folder goes into a database and back, with all that was added", async () => {
  await using folder = await tempFolder();
  await using database = await newDatabase();
  const at = (name) => join(folder.path, name);
  const store = { database: database.url };
  await cp(join(ROOT, "tests/fixtures/release_1/data"), at("released"), { recursive: true });
  await Deno.writeTextFile(at("released/cut short.json"), '{"game": "li');
  await assertOneLine(
    ["backup", at("0"), "--database", database.url],
    1,
    /no Linkshot server has used/,
  );
  await runOnStore("backup", at("1"), { data: at("released") });
  await runOnStore("restore", at("1"), store);
  await assertOneLine(["restore", at("1"), "--database", database.url], 1, /is not empty/);

  await runOnStore("backup", at("2"), store);
  const itemsOf = async (file) =>
    (await Array.fromAsync(readBackup(at(file)), (it) => JSON.stringify(it))).sort();
  assert.deepEqual(await itemsOf("2"), await itemsOf("1"));

  await using server = await startServer(store);
  const { levels, broken } = await listPage(server);
  assert.deepEqual([levels.map(({ id }) => id), broken.map(({ file }) => file)], [[
    "first-try-0c10fd678c",
  ], ["cut short.json"]]);
  const { path, editKey } = await publish(server);
  assert.equal((await sendScore(server, path, "After the released scores")).status, 201);
  const challenge = await host(server);
  const ana = await joinAs(server, challenge, "Ana");
  await attempt(server, challenge, ana);
  assert.match(await runOnStore("backup", at("3"), store), /\*\*\*@.*levels: 3,.*challenges: 1/);

  await runOnStore("restore", at("3"), { data: at("again") });
  const files = levelFilesOf(at("again"));
  for (const [name, file] of Object.entries(levelFilesOf(at("released")))) {
    assert.equal(files[name], file);
  }
  await using again = await startServer({ data: at("again"), args: ["--public"] });
  assert.deepEqual(await standings(again, challenge), await standings(server, challenge));
  assert.equal(
    (await call(again, `GET ${challenge.path}/me`, undefined, ana.key)).json.name,
    "Ana",
  );
  const saved = await call(again, `PUT ${path}`, pairsLevel({ lives: 9 }), {
    ...bearer(editKey),
    "If-Match": "*",
  });
  assert.equal(saved.status, 200);
});

Deno.test("--log prints each request without keys, codes or names", async () => {
  await using server = await startServer({ args: ["--log"] });
  const { path } = await publish(server, pairsLevel({ title: "Rosalind" }));
  const challenge = await host(server);
  await attempt(server, challenge, await joinAs(server, challenge, "Rosalind"));
  await call(server, `GET ${path}/scores?name=Rosalind`);
  await call(server, `PUT ${path}/likes/the-id-of-one-browser`);
  assert.deepEqual((await call(server, "GET /healthz")).json, { status: "ok" });
  await eventually("the last line", () => Promise.resolve(/healthz.*\n/.test(server.output())));
  const lines = server.output().trim().split("\n").slice(1);
  assert.deepEqual(lines.map((line) => /^20\S+Z (.*) [\d.]+ ms$/.exec(line)?.[1]), [
    "POST /api/levels 201",
    "POST /api/challenges 201",
    "POST /api/challenges/*/players 201",
    "POST /api/challenges/*/attempts 201",
    "GET /api/levels/*/scores 200",
    "PUT /api/levels/*/likes/* 200",
    "GET /healthz 200",
  ]);
});
