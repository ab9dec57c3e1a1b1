/** A live race of a pack, through all that can go wrong in a classroom. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  giveName,
  heading,
  makeChallenge,
  rowsOf,
  waitForProgress,
} from "../../support/challenges.ts";
import { button, dialog } from "../../support/editor.ts";
import {
  clearLinkBoard,
  clickLinkCells,
  readLinkBoard,
  solveLinkBoard,
} from "../../support/grids/link.ts";
import { dealtRows } from "../../support/grids/link_levels.ts";
import { startServer } from "../../support/servers/server.ts";

const PACK = {
  title: "Sports day",
  levels: [
    { game: "link", title: "Tiles", board: dealtRows(4, 2) },
    { game: "blocks", title: "Gap", size: [4, 40], goal: "lines", lines: 2, pieces: "II" },
  ],
};

async function matchOnePair(page: Page): Promise<string[]> {
  await clickLinkCells(page, (await solveLinkBoard(page)).slice(0, 2));
  await page.locator(".race-strip .mine [aria-valuenow='25']").waitFor();
  return (await readLinkBoard(page)).rows;
}

/** What a page sees when its phone is locked, or unlocked. */
function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

Deno.test("a live race loses nobody", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  browser.expectErrors(/net::ERR_|status of 50[23]/);
  const { code, hostKey } = await makeChallenge(server, { pack: PACK, live: true });
  const hostLink = `${server.url}/#/host/${code}/${hostKey}`;
  let host = await browser.open(hostLink);
  const ana = await browser.open(`${server.url}/#/join/${code}`, { phone: true });
  // Ben's clock is an hour slow, and the countdown must not care.
  const ben = await browser.open(`${server.url}/#/join/${code}`, {
    phone: true,
    prepare: (page) =>
      page.addInitScript("{ const { now } = Date; Date.now = () => now() - 36e5 }"),
  });
  await giveName(ana, "Ana");
  await giveName(ben, "Ben");
  await rowsOf(host, "Standings").nth(1).waitFor();
  await button(host, "Start the race").click();
  await heading(host, "Round 1 of 2 · Tiles").waitFor();

  await t.step("when its host leaves, and a phone is locked", async () => {
    await host.context().close();
    const rows = await matchOnePair(ben);
    await setHidden(ben, true);
    await matchOnePair(ana);
    await setHidden(ben, false);
    await waitForProgress(ben, "Ana", 25);
    assert.deepEqual((await readLinkBoard(ben)).rows, rows);
    assert.equal(await ben.getByRole("dialog").count(), 0);
    await assertAccessible(ben);
  });

  await t.step("when the network is cut, and the page is closed with a win unsent", async () => {
    await ana.context().setOffline(true);
    await clearLinkBoard(ana);
    await ana.getByText("is sent as soon as the connection is back").waitFor();
    await ana.goto("about:blank");
    await ana.context().setOffline(false);
    await ana.goto(`${server.url}/#/join/${code}`);
    await heading(ana, "You are number 1 of 2").waitFor();
    await waitForProgress(ben, "Ana", 100);
  });

  await server.stop("SIGKILL");
  await ben.route("**/api/**", (route) => route.fulfill({ status: 502, body: "Bad gateway" }));
  await clearLinkBoard(ben);
  await ben.getByText("is sent as soon as the connection is back").waitFor();
  const args = ["--port", new URL(server.url).port];
  await using _restarted = await startServer({ data: server.data, args });

  await t.step(
    "when the server dies behind a proxy, and comes back before its database",
    async () => {
      const error = { code: "busy", reason: { key: "server.databaseAway" } };
      await ben.route("**/api/**", (route) => route.fulfill({ status: 503, json: { error } }));
      await ben.reload();
      await ben.getByText("No connection. Trying again…").waitFor();
      await ben.unrouteAll();
      await heading(ben, "You are number 2 of 2").waitFor();
      host = await browser.open(hostLink);
      await rowsOf(host, "Attempts", "Won").nth(1).waitFor();
      assert.equal(await rowsOf(host, "Attempts").count(), 2);
    },
  );

  await t.step("and goes on to its next round, its podium and a rematch", async () => {
    // The pieces would win by themselves in the end, so a game that is to wait is locked.
    await setHidden(ana, true);
    await button(host, "Start round 2 of 2").click();
    await ben.locator(".board-area:not(.hidden) canvas").first().waitFor();
    await ben.keyboard.press("Space");
    await setHidden(ben, true);
    await waitForProgress(host, "Ben", 50);
    await setHidden(ben, false);
    await ben.keyboard.press("Space");
    await heading(ben, "You are number 1 of 2").waitFor();
    await button(host, "End the race").click();
    await button(dialog(host, "End the race"), "End the race").click();
    await host.getByText("This challenge is closed.").waitFor();
    await setHidden(ana, false);
    const podium = ana.getByRole("list", { name: "Podium" });
    await podium.waitFor();
    assert.deepEqual(await podium.locator("bdi").allInnerTexts(), ["Ben", "Ana"]);
    await button(host, "Rematch").click();
    await heading(ana, "You are in, Ana!").waitFor();
    await heading(ben, "You are in, Ben!").waitFor();
    await button(host, "Start the race").waitFor();
    assert.ok(!ana.url().includes(code) && !host.url().includes(code));
  });
});
