import assert from "node:assert/strict";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, dialog, downloadFrom } from "../../support/editor.ts";
import {
  clearLinkBoard,
  clickLinkCells,
  readLinkBoard,
  solveLinkBoard,
} from "../../support/grids/link.ts";
import { enterScore, link, shownScore, startGame, winLinkLevel } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("coming back", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(server.url, {
    permissions: ["clipboard-read", "clipboard-write"],
  });

  await t.step("a journey outlasts a reload and a second tab, and carries over", async () => {
    await link(page, "Journey").click();
    await startGame(page);
    await clickLinkCells(page, (await solveLinkBoard(page)).slice(0, 4));
    const board = await readLinkBoard(page);
    await page.reload();
    await button(page, "Resume").waitFor();
    assert.equal(await button(page, "Restart").count(), 0);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, "Resume").click();
    assert.deepEqual(await readLinkBoard(other), board);
    await clearLinkBoard(other);
    await button(other, "Next stage").waitFor();
    await assertAccessible(other);
    const score = await shownScore(other);
    await other.close();

    await button(page, "Continue here").click();
    await page.getByText("Journey · Stage 2").waitFor();
    await page.getByRole("definition").getByText(score).waitFor();
    await startGame(page);
    await page.keyboard.press("P");
    await button(page, "End game costs 1 life").click();
    await button(page, "Try again").waitFor();
    await button(dialog(page, "Game over"), "Level list").click();
    await page.getByText(/^Stage 2\s*4 lives$/).waitFor();
  });

  await t.step("starting over can be undone, even after leaving and coming back", async () => {
    await link(page, "Journey").click();
    await button(page, "Start over").click();
    await page.getByText("Journey · Stage 1").waitFor();
    await page.goBack();
    await link(page, "Journey").click();
    await button(page.getByRole("dialog"), "Undo").click();
    await page.getByText("Journey · Stage 2").waitFor();
    await page.goBack();
  });

  await t.step("a won daily gives a streak, a result to paste and a row on its table", async () => {
    await link(page, "Daily board").click();
    const result = await winLinkLevel(page);
    await result.getByText("1-day streak").waitFor();
    await button(result, "Copy result").click();
    await result.getByText("Copied.").waitFor();
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    assert.match(lines[1], /^⭐+ [\d,]+ +⏱ \d+:\d\d +🔥 1$/);
    assert.equal(lines[2], page.url());
    await enterScore(page, "Ana");
    await link(page, "Level list").click();
    await link(page, "Calendar").click();
    await link(page, /: \d of 3 stars$/).waitFor();
    await assertAccessible(page);
    await button(page, "Previous month").click();
    await link(page, /^\w+ 15, \d+$/).click();
    await button(page, "Start").waitFor();
    assert.match(page.url(), /#\/daily\/link\/\d+-\d+-15$/);
  });

  await t.step("only the pack that is due is open, and one that is opened stays so", async () => {
    await page.goto(`${server.url}/#/games/link`);
    await link(page, "First Pairs").waitFor();
    assert.equal(await page.getByRole("button", { expanded: true }).count(), 1);
    await button(page, "Tides").click();
    await page.locator(".cards").last().getByRole("link").first().click();
    await button(page, "Close").click();
    await page.getByRole("button", { name: "Tides", expanded: true }).waitFor();
  });

  await t.step("a phone, which has its own order of packs, shares the one chosen", async () => {
    const phone = await browser.open(`${server.url}/#/games/ricochet`, { phone: true });
    const pack = phone.locator(".card.pack").first();
    const title = (await pack.getByRole("heading").innerText()).trim();
    assert.notEqual(title, "Dry Gulch");
    await button(pack, "Share").click();
    const { text } = await downloadFrom(button(phone, "Pack file (JSON)"));
    assert.equal(JSON.parse(text).title, title);
  });
});
