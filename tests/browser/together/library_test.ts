/** Holds the server's library and the browser's own to the same behaviour. */
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Level } from "../../../game/core/level.ts";
import type { Replay } from "../../../game/core/replay.ts";
import { levelFrom } from "../../../game/level/read.ts";
import type { Library } from "../../../game/library/library.ts";
import { bundle } from "../../../server/bundle/esbuild.ts";
import { bearer, call, pairsLevel, scoreNames, titles, winOf } from "../../support/servers/api.ts";
import { launchBrowser, type TestBrowser } from "../../support/browser.ts";
import { ROOT, startServer } from "../../support/servers/server.ts";
import { timedWin } from "../../support/ricochet/timed_wins.ts";

type Remote = Library & typeof import("../../../game/library/credentials.ts");

const { files } = await bundle({
  stdin: {
    resolveDir: ROOT,
    contents: `
      import * as credentials from "./game/library/credentials.ts";
      import { library } from "./game/library/current.ts";
      globalThis.setAdminToken = (token) => credentials.adminToken.value = token;
      globalThis.callLibrary = async (name, args) => {
        try {
          return { value: await { ...credentials, ...library() }[name](...args) };
        } catch (error) {
          return { failure: { code: error.code, key: error.reason?.key ?? error.stack } };
        }
      };`,
  },
  outfile: "library.js",
  format: "iife",
  define: { "import.meta.url": "location.href" },
});
const SCRIPT = new TextDecoder().decode(files.get("library.js"));

/** Opens a page without an app, as if hosted that way, and gives the library that runs in it. */
async function openLibrary(
  browser: TestBrowser,
  url: string,
  hosting: string,
): Promise<[Remote, Page]> {
  const [info] = (await (await fetch(url)).text()).match(/<script id="build".*?<\/script>/)!;
  const body = `<link rel="icon" href="data:,">${info.replace('"server"', `"${hosting}"`)}`;
  const page = await browser.open(url, {
    prepare: (page) =>
      page.route(`${url}/`, (route) => route.fulfill({ contentType: "text/html", body })),
  });
  await page.evaluate(SCRIPT);
  const remote = new Proxy({} as Remote, {
    get: (_, name: string) => async (...args: unknown[]) => {
      const { value, failure } = await page.evaluate<{ value: unknown; failure?: object }>(
        `callLibrary("${name}", ${JSON.stringify(args)})`,
      );
      if (failure) throw Object.assign(new Error(JSON.stringify(failure)), failure);
      return value;
    },
  });
  return [remote, page];
}

async function titled(title: string, fields = {}): Promise<Level> {
  return (await levelFrom(pairsLevel({ title, ...fields }))).level;
}

async function assertKeepsLevels(library: Library): Promise<void> {
  const titles = async (query = {}): Promise<string[]> =>
    (await library.list(query)).levels.map(({ title }) => title);
  const { id, version } = await library.create(await titled("One"));
  await library.create(await titled("Café"));
  await library.create(await titled("Odd", { board: ["A"] }));
  const second = await library.update(id, await titled("Two"), version);
  assert.deepEqual(await library.update(id, await titled("Two"), version), second);
  await assert.rejects(library.update(id, await titled("Late"), version), { code: "stale" });
  await assert.rejects(library.create({ ...await titled("Bad"), lives: 0 }), { key: /^files\./ });
  assert.deepEqual((await library.load(id)).level, await titled("Two"));
  assert.deepEqual(await titles(), ["Two", "Café"]);
  assert.deepEqual(await titles({ q: "CAFE" }), ["Café"]);
  assert.deepEqual(await titles({ game: "blocks" }), []);
  const { next } = await library.list({ limit: 1, unfinished: true });
  assert.deepEqual(await titles({ after: next, unfinished: true }), ["Odd", "Café"]);

  const [earlier, ...others] = await library.revisions(id);
  assert.deepEqual([(await library.loadRevision(id, earlier.revision)).title, others], ["One", []]);
  await library.remove(id);
  await library.remove(id);
  await assert.rejects(library.load(id), { code: "not_found" });
  assert.deepEqual((await library.trash()).map(({ title }) => title), ["Two"]);
  await library.restore(id);
  await library.restore(id);
  await assert.rejects(library.restore("nothing"), { code: "not_found" });
  assert.deepEqual([await library.trash(), await library.canEdit(id)], [[], true]);

  const once = await library.create(await titled("Łódź"), "a key");
  assert.deepEqual(await library.create(await titled("Łódź"), "a key"), once);
  await assert.rejects(library.create(await titled("Other"), "a key"), { code: "key_reused" });
  assert.deepEqual(await titles({ q: "lodz" }), ["Łódź"]);

  assert.ok((await library.load("link.classic")).level.solution);
  assert.equal(await library.canEdit("link.classic"), false);
  await assert.rejects(library.remove("link.classic"), { code: "read_only" });
}

async function assertRanksByTime(library: Library): Promise<void> {
  const [slow, quick] = [timedWin("time", 900, "many"), timedWin("time", 850, "few")];
  const { id } = await library.create(slow.level);
  await library.addScore(id, "Slow", slow);
  assert.equal((await library.addScore(id, "Quick", quick)).rank, 1);
  await library.remove(id);
}

async function assertKeepsScores(library: Library): Promise<void> {
  await assertRanksByTime(library);
  const level = await titled("Scored");
  const { id } = await library.create(level);
  const win = (seconds: number): Replay => winOf(level, seconds) as unknown as Replay;
  const slow = await library.addScore(id, "Slow", win(9));
  assert.equal((await library.addScore(id, "Tied", win(9))).rank, 2);
  assert.equal((await library.addScore(id, "Quick", win(1))).rank, 1);
  await assert.rejects(library.addScore(id, "None", { ...win(1), moves: [] }), {
    key: "server.unfinished",
  });
  assert.deepEqual((await library.loadScoreReplay(id, slow.id)).moves, win(9).moves);
  const names = async (limit?: number): Promise<string[]> =>
    (await library.scores(id, { limit })).map(({ name }) => name);
  assert.deepEqual(await library.addScore(id, "Slow", win(9)), { ...slow, rank: 2 });
  assert.partialDeepStrictEqual(await library.score(id, slow.id), { name: "Slow", rank: 2 });
  assert.equal(await library.canRemoveScores(), true);
  await library.removeScore(id, slow.id);
  await library.removeScore(id, slow.id);
  assert.deepEqual([await names(), await names(1)], [["Quick", "Tied"], ["Quick"]]);
  await assert.rejects(library.loadScoreReplay(id, slow.id), { code: "not_found" });
  await library.restoreScore(id, slow.id);
  await library.restoreScore(id, slow.id);
  assert.deepEqual(await names(), ["Quick", "Slow", "Tied"]);
}

Deno.test("a page's library", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  browser.expectErrors(/Failed to load resource/);

  for (const hosting of ["server", "static"]) {
    await t.step(`keeps levels and scores, with ${hosting} hosting`, async () => {
      const [library] = await openLibrary(browser, server.url, hosting);
      await assertKeepsLevels(library);
      await assertKeepsScores(library);
    });
  }

  await t.step("opens what version 1 kept in the browser", async () => {
    const [library, page] = await openLibrary(browser, server.url, "static");
    const fixture = await Deno.readTextFile(
      join(ROOT, "tests", "fixtures", "browser_library_1.json"),
    );
    await page.evaluate((records: [IDBValidKey, unknown][]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("linkshot-library");
        opening.onupgradeneeded = () => opening.result.createObjectStore("records");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("records", "readwrite");
          for (const [key, value] of records) transaction.objectStore("records").put(value, key);
          transaction.oncomplete = resolve;
        };
      }), JSON.parse(fixture));
    const [{ id }] = (await library.list()).levels;
    assert.equal((await library.load(id)).level.title, "Pairs");
    const [score] = await library.scores(id);
    assert.equal((await library.loadScoreReplay(id, score.id)).moves.length, 2);
  });

  await t.step("says when the browser's storage is blocked, or the server is gone", async () => {
    const [inBrowser, page] = await openLibrary(browser, server.url, "static");
    await page.evaluate(
      "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; 0",
    );
    await assert.rejects(inBrowser.create(await titled("Lost")), { code: "storage" });
    const [onServer, other] = await openLibrary(browser, server.url, "server");
    await other.route("**/api/**", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
    await assert.rejects(onServer.list(), { code: "unreachable" });
  });
});

Deno.test("on a public server, edit keys stay with a browser and travel in a file", async () => {
  await using server = await startServer({ args: ["--public"] });
  await using browser = await launchBrowser();
  browser.expectErrors(/status of 401/);
  const [author] = await openLibrary(browser, server.url, "server");
  const [visitor] = await openLibrary(browser, server.url, "server");
  const { id, version } = await author.create(await titled("Mine"));
  assert.deepEqual([await author.canEdit(id), await visitor.canEdit(id)], [true, false]);
  await assert.rejects(visitor.remove(id), { code: "unauthorized" });

  for (const text of ["", "[]", '{"format": 1, "editKeys": {"a": 1}}']) {
    await assert.rejects(async () => await visitor.importEditKeys(text), { key: "server.notKeys" });
    assert.equal(await visitor.isKeysFile(text), false);
  }
  assert.equal(await visitor.isKeysFile(await author.exportEditKeys()), true);
  assert.equal(
    await visitor.importEditKeys('{"format": 1, "editKeys": {"pairs": "sample-key"}}'),
    1,
  );
  await visitor.importEditKeys(await author.exportEditKeys());
  await visitor.update(id, await titled("Moved house"), version);
});

Deno.test("a page's library on a public server", async (t) => {
  const token = "the right token";
  await using server = await startServer({
    args: ["--public"],
    env: { LINKSHOT_ADMIN_TOKEN: token },
  });
  await using browser = await launchBrowser();
  browser.expectErrors(/Failed to load resource/);
  const [library, page] = await openLibrary(browser, server.url, "server");
  let answersToLose = 0;
  await page.route("**/api/**", async (route) => {
    const response = await route.fetch();
    await (answersToLose-- > 0 ? route.abort() : route.fulfill({ response }));
  });

  await t.step("finds out by itself what a lost answer said", async () => {
    const losingAnswer = <T>(write: () => Promise<T>): Promise<T> => {
      answersToLose = 1;
      return write();
    };
    const [first, second] = [await titled("First"), await titled("Second")];
    const { id, version } = await losingAnswer(() => library.create(first));
    await losingAnswer(() => library.update(id, second, version));
    await losingAnswer(() => library.addScore(id, "Ana", winOf(second)));
    await losingAnswer(() => library.remove(id));
    await losingAnswer(() => library.restore(id));
    assert.deepEqual(await titles(server), ["Second"]);
    assert.deepEqual(await scoreNames(server, `/api/levels/${id}`), ["Ana"]);
    assert.equal((await library.revisions(id)).length, 1);
  });

  await t.step("carries on from writes whose every answer was lost", async () => {
    answersToLose = 3;
    await assert.rejects(library.create(await titled("Lost")), { code: "unreachable" });
    const { id, version } = await library.create(await titled("Lost"));
    answersToLose = 3;
    await assert.rejects(library.update(id, await titled("Lost too"), version), {
      code: "unreachable",
    });
    await library.update(id, await titled("Edited since"), version);
    assert.deepEqual(await titles(server), ["Edited since", "Second"]);
    await assert.rejects(library.update(id, await titled("Late"), version), { code: "stale" });
  });

  await t.step("asks to keep its storage when it gets a key", async () => {
    await page.evaluate("navigator.storage.persist = async () => globalThis.asked = true; 0");
    await library.create(await titled("Kept"));
    assert.equal(await page.evaluate("globalThis.asked"), true);
  });

  await t.step(
    "names a stale admin token, and uses the right one past a suspended key",
    async () => {
      const { id } = await library.create(await titled("Moderated"));
      await call(server, `DELETE /api/levels/${id}`, undefined, bearer(token));
      await page.evaluate("setAdminToken('an old token')");
      assert.deepEqual([await library.checkAdminToken(), await library.canRemoveScores()], [
        false,
        false,
      ]);
      assert.equal(await library.checkAdminToken(token), true);
      await assert.rejects(library.restore(id), { key: "server.wrongAdminToken" });
      await page.evaluate(`setAdminToken("${token}")`);
      await library.restore(id);
      assert.equal(await library.canRemoveScores(), true);
    },
  );
});
