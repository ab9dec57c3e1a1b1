import assert from "node:assert/strict";
import { launchBrowser } from "../../support/browser.ts";
import { button, dialog, downloadFrom, pickFiles } from "../../support/editor.ts";
import {
  clearLinkBoard,
  clickLinkCells,
  readLinkBoard,
  solveLinkBoard,
} from "../../support/grids/link.ts";
import {
  cardOf,
  link,
  passPlayTime,
  shownClock,
  shownScore,
  startGame,
  winLinkLevel,
} from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

const fixture = (name) =>
  Deno.readTextFileSync(new URL(`../../fixtures/player/${name}`, import.meta.url));
const starsOf = (page, title) => cardOf(page, title).getByRole("img");

async function importProgress(page, content) {
  await button(page, "Settings").click();
  await pickFiles(page, () => button(page, "Import progress").click(), {
    name: "progress.json",
    content,
  });
}

Deno.test("stars and a game in progress survive a reload, and travel in a file", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(server.url);
  await link(page, "Play").click();
  await link(await winLinkLevel(page), "Next level").click();
  await startGame(page);
  await clickLinkCells(page, (await solveLinkBoard(page)).slice(0, 4));
  const before = [await readLinkBoard(page), await shownScore(page)];
  await page.reload();
  await button(dialog(page, "Paused"), "Resume").click();
  assert.deepEqual([await readLinkBoard(page), await shownScore(page)], before);
  await button(page, "Level list").click();
  assert.equal(await starsOf(page, "First Pairs").getAttribute("aria-label"), "3 of 3 stars");
  await button(page, "Settings").click();
  const { text } = await downloadFrom(button(page, "Export progress"));

  const other = await browser.open(server.url);
  await importProgress(other, text.replace('"stars":3', '"stars":9'));
  await dialog(other, "Settings").getByText(/damaged at .*stars/).waitFor();
  await button(other, "Dismiss").click();
  await button(other, "Close").click();
  assert.equal(await starsOf(other, "First Pairs").getAttribute("aria-label"), "0 of 3 stars");
  await importProgress(other, text);
  await dialog(other, "Settings").getByText("Imported the result of 1 level.").waitFor();
  await button(other, "Close").click();
  await link(other, /^Continue/).click();
  await button(other, "Resume").click();
  assert.deepEqual([await readLinkBoard(other), await shownScore(other)], before);
  await clearLinkBoard(other);
  await dialog(other, "Level complete").waitFor();
});

Deno.test("progress of version 1 opens whole, from the browser's store and from a file", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const stored = JSON.parse(fixture("local_storage_1.json"));
  const localStorage = Object.entries(stored).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  const fromStore = await browser.open(server.url, {
    storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] },
  });
  const fromFile = await browser.open(server.url);
  await importProgress(fromFile, fixture("progress_1.json"));
  await dialog(fromFile, "Settings").getByText(/^Imported/).waitFor();
  await button(fromFile, "Close").click();

  for (const page of [fromStore, fromFile]) {
    assert.equal(await starsOf(page, "Picnic").getAttribute("aria-label"), "2 of 3 stars");
    await link(page, /^Continue/).click();
    await button(page, "Resume").click();
    assert.deepEqual((await readLinkBoard(page)).rows, ["BE..KB", "CD..GC", "KGDFFE"]);
  }
  assert.equal(await button(fromStore, "Music").getAttribute("aria-pressed"), "false");
});

Deno.test("an opened pack of version 1 is still there", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(server.url);
  await link(page, "Play").waitFor();
  await page.evaluate((records) =>
    new Promise((resolve) => {
      const opening = indexedDB.open("linkshot-opened");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      opening.onsuccess = () => {
        const writing = opening.result.transaction("files", "readwrite");
        for (const [key, value] of Object.entries(records)) {
          writing.objectStore("files").put(value, key);
        }
        writing.oncomplete = () => resolve();
      };
    }), JSON.parse(fixture("opened_files_1.json")));
  await page.reload();
  await link(page, "Kept pack").click();
  await link(page, "Kept level").click();
  await winLinkLevel(page);
});

Deno.test("a game in progress is dropped once its level has been edited", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const write = (title, board) =>
    Deno.writeTextFile(`${server.data}/mine.json`, JSON.stringify({ game: "link", title, board }));
  await write("Mine", ["AABB"]);
  const page = await browser.open(`${server.url}/#/play/mine`);
  await startGame(page);
  await clickLinkCells(page, [[0, 0], [1, 0]]);
  await write("Renamed", ["AABB"]);
  await page.reload();
  await dialog(page, "Paused").waitFor();
  await write("Renamed", ["AABBCC"]);
  await page.reload();
  await dialog(page, "Renamed").getByText(/starts anew/).waitFor();
});

Deno.test("relaxed play has no clock and no table", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/#/play/link.picnic`, {
    prepare: (page) => page.clock.install(),
  });
  await page.getByRole("switch", { name: /^Relaxed/ }).click();
  await page.getByText("No time limit").waitFor();
  await startGame(page);
  await passPlayTime(page, 90);
  await clearLinkBoard(page);
  const result = dialog(page, "Level complete");
  await result.getByText(/stay off the score tables/).waitFor();
  assert.match(await shownClock(page), /^(1:[3-5]|[2-9]:)/);
  assert.equal(await result.getByRole("textbox").count(), 0);
});

Deno.test("the daily board is the same for everyone on a date", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const boardAt = async (time, timezoneId) => {
    const page = await browser.open(server.url, {
      timezoneId,
      prepare: (page) => page.clock.install({ time }),
    });
    await using _profile = page.context();
    await link(page, "Daily board").click();
    await startGame(page);
    return await readLinkBoard(page);
  };
  const first = await boardAt("2027-03-01T00:10:00+08:00", "Asia/Shanghai");
  assert.deepEqual(await boardAt("2027-03-01T23:30:00-06:00", "America/Mexico_City"), first);
  assert.notDeepEqual(await boardAt("2027-03-02T00:10:00+08:00", "Asia/Shanghai"), first);
});

Deno.test("with storage blocked the game says so, and can still be played", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const block = () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  };
  const page = await browser.open(server.url, { prepare: (page) => page.addInitScript(block) });
  await link(page, "Play").click();
  const result = await winLinkLevel(page);
  await result.getByText(/storage is full or blocked/).waitFor();
  await button(result, "Level list").click();
  assert.equal(await starsOf(page, "First Pairs").getAttribute("aria-label"), "3 of 3 stars");
});

Deno.test("a better score is called a new best", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/#/play/link.first-pairs`);
  const result = dialog(page, "Level complete");
  await startGame(page);
  await button(page, /^Shuffle/).click();
  await page.getByRole("img", { name: "3 lives" }).waitFor();
  await clearLinkBoard(page);
  const first = await result.locator(".final-score").evaluate((line) =>
    line.lastChild!.textContent
  );
  assert.equal(await result.getByText("best").count(), 0);
  await button(result, "Play again").click();
  await result.waitFor({ state: "detached" });
  await clearLinkBoard(page);
  await result.getByText(`New best! It was ${first}.`).waitFor();
});
