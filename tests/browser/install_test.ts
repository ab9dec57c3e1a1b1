import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { namesIn } from "../../server/files.ts";
import { VERSION } from "../../server/version.ts";
import { call, pairsLevel, publish } from "../support/servers/api.ts";
import { launchBrowser } from "../support/browser.ts";
import { runTask, startWith } from "../support/deno.ts";
import { tempFolder } from "../support/folders.ts";
import { enterScore, link, winLinkLevel } from "../support/player.ts";
import { builtBy } from "../support/servers/builds.ts";
import { newDatabase, query } from "../support/servers/postgres.ts";
import { ROOT } from "../support/servers/server.ts";
import { firstShippedId } from "../support/site.ts";

function run(folder: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Saves a level, wins it from the home page and enters the score; then a score that needs physics. */
async function saveAndPlay(server: { url: string }): Promise<void> {
  await publish(server, pairsLevel({ title: "Made here" }));
  await using browser = await launchBrowser();
  const page = await browser.open(server.url);
  await link(page, "Made here").click();
  await winLinkLevel(page);
  await enterScore(page, "Ana");
  await page.goto(`${server.url}/editor/#/new/link`);
  await page.getByRole("button", { name: "Playtest" }).waitFor();

  const path = `/api/levels/${await firstShippedId("ricochet")}`;
  const level = (await call<{ solution: object }>(server, `GET ${path}`)).json;
  const entry = { name: "Ana", replay: { ...level.solution, level } };
  assert.equal((await call(server, `POST ${path}/scores`, entry)).status, 201);
}

Deno.test("the archive serves and runs commands with Deno alone, from any folder", async () => {
  await using folder = await tempFolder();
  const elsewhere = join(folder.path, "my 游戏");
  await Deno.mkdir(elsewhere);
  run(elsewhere, "tar", "-xzf", join(await builtBy("package"), `linkshot-${VERSION}.tar.gz`));
  const unpacked = join(elsewhere, `linkshot-${VERSION}`);
  // An empty cache and `--cached-only`, so that needing any package is an error.
  const env = { DENO_DIR: join(folder.path, "empty") };
  const rights = ["-RW", "--allow-net=127.0.0.1", "--allow-env=LINKSHOT_ADMIN_TOKEN"];
  const args = ["run", "--cached-only", ...rights, join(unpacked, "main.ts")];
  await using server = await startWith(args, { cwd: folder.path, env });
  await saveAndPlay(server);

  await using database = await newDatabase();
  await using shared = await startWith(["task", "start"], {
    cwd: unpacked,
    env: { ...env, LINKSHOT_DATABASE_URL: database.url },
  });
  await publish(shared);
  assert.equal((await query(database.url, "SELECT name FROM files")).length, 1);

  const cli = (...words: string[]): Promise<string> =>
    runTask(["cli", ...words], { cwd: unpacked, env });
  assert.equal(await cli("--version"), `Linkshot ${VERSION}\n`);
  assert.match(await cli("check", "--json", join(folder.path, "levels", "custom")), /"winnable"/);
  await Deno.writeTextFile(join(folder.path, "grid.csv"), "A;B\nB;A\n");
  assert.deepEqual(JSON.parse(await cli("convert", join(folder.path, "grid.csv"))).board, [
    "AB",
    "BA",
  ]);
  assert.match(await cli("export", join(folder.path, "grid.csv")), /^<!DOCTYPE html>[^]*"AB"/);
  await Deno.writeTextFile(join(folder.path, "loose.json"), '{"game": "blocks", /* note */}');
  assert.equal(JSON.parse(await cli("convert", join(folder.path, "loose.json"))).game, "blocks");
});

Deno.test("a fresh clone serves with one command, and builds again only when it must", async () => {
  await using folder = await tempFolder();
  // The origin is made from the files as they are now, committed or not.
  const origin = join(folder.path, "origin");
  await cp(ROOT, origin, {
    recursive: true,
    filter: (path) =>
      !/^(\.git|\.cache|dist|node_modules|levels.custom)$/.test(path.slice(ROOT.length)),
  });
  run(origin, "git", "init", "-q");
  run(origin, "git", "add", "-A");
  run(
    origin,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-qm",
    "All",
  );
  run(folder.path, "git", "clone", "-q", pathToFileURL(origin).href, "my clone");
  const cwd = join(folder.path, "my clone");
  const start = (...args) =>
    startWith(["task", "start", ...args], { cwd, env: { LD_LIBRARY_PATH: folder.path } });
  const sites = (): Promise<string[]> => namesIn(join(cwd, ".cache", "sites"));
  {
    await using server = await start();
    await saveAndPlay(server);
  }
  assert.equal(run(cwd, "git", "status", "--porcelain"), "");
  await (await start())[Symbol.asyncDispose]();
  assert.equal((await sites()).length, 1);

  for (const name of ["a", "b", "c", "d"]) {
    await Deno.mkdir(join(cwd, ".cache", "sites", name));
    await Deno.utime(join(cwd, ".cache", "sites", name), 0, 0);
  }
  await Deno.writeTextFile(join(cwd, "static", "public", "new.txt"), "New");
  const racing = await Promise.all([start(), start("--data", join(folder.path, "other"))]);
  for (const started of racing) {
    await using server = started;
    assert.equal(await (await fetch(`${server.url}/new.txt`)).text(), "New");
  }
  assert.ok((await sites()).length <= 4);
});
