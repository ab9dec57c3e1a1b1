/** A data folder that is shared, full or damaged. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { namesIn, retryWhileBlocked } from "../../../server/files.ts";
import { openFolder } from "../../../server/storage/folder/folder_storage.ts";
import {
  assertRefused,
  bearer,
  call,
  pairsLevel,
  publish,
  scoreNames,
  sendScore,
  titles,
} from "../../support/servers/api.ts";
import { levelFilesOf } from "../../support/servers/data_folder.ts";
import { runDeno } from "../../support/deno.ts";
import { tempFolder } from "../../support/folders.ts";
import { startServer } from "../../support/servers/server.ts";

const PUBLIC = { args: ["--public"], env: { LINKSHOT_ADMIN_TOKEN: "admin" } };
const ADMIN = bearer("admin");
const UNFINISHED = ".00000000-0000-4000-8000-000000000000.tmp";

async function assertWillNotStart(data, cause) {
  const signal = AbortSignal.timeout(120_000);
  const { code, stderr } = await runDeno(["run", "-A", "main.ts", "--port", "0", "--data", data], {
    signal,
  });
  assert.equal(code, 1);
  assert.match(stderr, cause);
}

Deno.test("a folder has one server, and a crash leaves neither its lock nor its litter", async () => {
  await using first = await startServer();
  const { data } = first;
  const { id, path } = await publish(first);
  await call(first, `PUT ${path}`, pairsLevel({ title: "Two" }), { "If-Match": "*" });
  const litter = [data, join(data, ".linkshot", "revisions", id)].map((it) => join(it, UNFINISHED));
  for (const file of litter) await Deno.writeTextFile(file, "{");

  await assertWillNotStart(data, /already in use by another Linkshot server/);
  assert.deepEqual(litter.map(existsSync), [true, true]);

  await first.stop("SIGKILL");
  await using second = await startServer({ data });
  assert.deepEqual(await titles(second), ["Two"]);
  assert.deepEqual(litter.map(existsSync), [false, false]);
  // Network shares have no shared memory, which SQLite would keep in a file named so.
  assert.deepEqual(
    (await namesIn(join(data, ".linkshot"))).filter((it) => it.endsWith("-shm")),
    [],
  );
});

Deno.test("records that are removed or damaged are named, and take no write", async () => {
  await using server = await startServer(PUBLIC);
  const { path } = await publish(server);
  await sendScore(server, path, "Ana");
  const records = join(server.data, ".linkshot", "records.sqlite");
  async function assertNoWrites(cause) {
    const before = levelFilesOf(server.data);
    assertRefused(await sendScore(server, path, "Bea"), 507, "storage", cause);
    assertRefused(await call(server, "POST /api/levels", pairsLevel()), 507, "storage", cause);
    assertRefused(await call(server, `DELETE ${path}`, undefined, ADMIN), 507, "storage", cause);
    assert.deepEqual([await titles(server), levelFilesOf(server.data)], [["Pairs"], before]);
  }

  await Deno.rename(records, `${records}.away`);
  await assertNoWrites(/records\.sqlite, was removed/);
  await Deno.rename(`${records}.away`, records);
  await sendScore(server, path, "Cai");
  assert.deepEqual(await scoreNames(server, path), ["Ana", "Cai"]);

  await Deno.writeTextFile(records, "not a database ".repeat(1000));
  await assertNoWrites(/records\.sqlite, is damaged/);
  await server.stop();
  await assertWillNotStart(server.data, /records\.sqlite, is damaged/);
});

/**
 * A disk that a server can be made to fill. Root mounts a small one. Anyone else limits the size
 * of the server's files to nothing, which the system refuses at the same calls.
 */
async function smallDisk() {
  const folder = await tempFolder();
  const { path } = folder;
  const mounted = spawnSync("mount", ["-t", "tmpfs", "-o", "size=2m", "tmpfs", path]).status === 0;
  const ballast = join(path, "ballast");
  const limitFiles = (pid, bytes) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
  return {
    data: join(path, "data"),
    cause: mounted ? /disk is full/ : /data folder/,
    fill: ({ pid }) =>
      mounted
        ? assert.throws(() => Deno.writeFileSync(ballast, new Uint8Array(2 ** 21)))
        : limitFiles(pid, 0),
    free: ({ pid }) => mounted ? Deno.removeSync(ballast) : limitFiles(pid, "unlimited"),
    async [Symbol.asyncDispose]() {
      if (mounted) execFileSync("umount", [path]);
      await folder[Symbol.asyncDispose]();
    },
  };
}

Deno.test(
  "a full disk changes nothing, and says so",
  { ignore: Deno.build.os !== "linux" },
  async () => {
    await using disk = await smallDisk();
    const { data, cause } = disk;
    // Unless it is caught, the signal for a file past its limit ends the process.
    const flags = [
      "-A",
      "--preload",
      'data:text/javascript,Deno.addSignalListener("SIGXFSZ",()=>{})',
    ];
    await using server = await startServer({ ...PUBLIC, data, flags });
    const [{ path, editKey }, spare] = [
      await publish(server),
      await publish(server, pairsLevel({ title: "Spare" })),
    ];
    const key = { ...bearer(editKey), "If-Match": "*" };
    await sendScore(server, path, "Ana");
    const before = levelFilesOf(data);
    disk.fill(server);

    const create = () =>
      call(server, "POST /api/levels", pairsLevel({ title: "New" }), { "Idempotency-Key": "k" });
    assertRefused(await create(), 507, "storage", cause);
    assertRefused(
      await call(server, `PUT ${path}`, pairsLevel({ lives: 9 }), key),
      507,
      "storage",
      cause,
    );
    assertRefused(await sendScore(server, path, "Bea"), 507, "storage", cause);
    assertRefused(await call(server, `DELETE ${path}`, undefined, ADMIN), 507, "storage", cause);
    assertRefused(
      await call(server, `DELETE ${path}/scores/1`, undefined, ADMIN),
      507,
      "storage",
      cause,
    );
    assert.deepEqual(levelFilesOf(data), before);
    assert.deepEqual(await scoreNames(server, path), ["Ana"]);
    assert.equal((await call(server, `GET ${path}/access`, undefined, key)).json.edit, true);
    // An author's delete needs no room, though the index then does.
    assert.equal(
      (await call(server, `DELETE ${spare.path}`, undefined, bearer(spare.editKey))).status,
      204,
    );
    assert.deepEqual(await titles(server), ["Pairs"]);

    disk.free(server);
    assert.equal((await create()).status, 201);
    assert.deepEqual(await titles(server), ["New", "Pairs"]);
  },
);

Deno.test("listing many revisions lets other work run between them", async () => {
  await using folder = await tempFolder();
  const revisions = join(folder.path, ".linkshot", "revisions", "pairs");
  await Deno.mkdir(revisions, { recursive: true });
  for (let number = 1; number <= 100; number++) {
    // Half are as a hand would write them, which only the full reader can read.
    const text = JSON.stringify(pairsLevel({ format: 1, title: `${number}` }));
    await Deno.writeTextFile(join(revisions, `${number}.json`), number % 2 ? text : `/* */${text}`);
  }
  await using storage = openFolder(folder.path, () => false);
  let listed;
  let turns = 0;
  storage.levels.revisions("pairs").then((result) => listed = result);
  for (; !listed; turns++) await new Promise(setImmediate);
  assert.deepEqual(
    listed.map(({ title }) => Number(title)),
    Array.from({ length: 100 }, (_, n) => 100 - n),
  );
  // Only the full reader must take a break. A quick read may end within one turn of the loop.
  assert.ok(turns >= 50, `${turns} turns`);
});

Deno.test("a rename that Windows blocks is tried again", async () => {
  async function triesUntilDone(os, codes) {
    let tries = 0;
    const rename = () =>
      tries++ < codes.length ? Promise.reject({ code: codes[tries - 1] }) : Promise.resolve();
    return await retryWhileBlocked(rename, os).then(() => tries, ({ code }) => code);
  }
  assert.equal(await triesUntilDone("windows", ["EPERM", "EBUSY"]), 3);
  assert.equal(await triesUntilDone("windows", ["ENOENT"]), "ENOENT");
  assert.equal(await triesUntilDone("linux", ["EPERM"]), "EPERM");
});
