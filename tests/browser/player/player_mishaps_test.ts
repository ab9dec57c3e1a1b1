import assert from "node:assert/strict";
import { launchBrowser } from "../../support/browser.ts";
import { pressKeys, startStopped } from "../../support/grids/blocks_page.ts";
import { button, dialog, dropFiles } from "../../support/editor.ts";
import { clearLinkBoard } from "../../support/grids/link.ts";
import { link, shownScore, startGame } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("keys meant for the game do not answer its result", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/#/play/blocks.marathon`, {
    lively: true,
    prepare: (page) => page.clock.install(),
  });
  const result = dialog(page, "Game over");
  await startStopped(page);
  // Pieces dropped where they appear reach the top after ten or so.
  await pressKeys(page, "Space*20");
  const score = await shownScore(page);
  for (let drops = 0; drops < 20; drops++) {
    await page.clock.runFor(250);
    if (drops === 8) assert.equal(await result.count(), 0);
    await page.keyboard.press("Space");
  }
  assert.equal(await result.count(), 1);
  assert.equal(await shownScore(page), score);

  await page.clock.runFor(1000);
  await page.keyboard.press("Space");
  await page.clock.resume();
  await result.waitFor({ state: "detached" });
});

Deno.test("a file that is dropped in mid-game stops the clock", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/#/play/link.classic`);
  await startGame(page);
  await dropFiles(page, { name: "bad.json", content: "{" });
  await button(dialog(page, "A file could not be opened"), "OK").click();
  await dialog(page, "Paused").waitFor();
});

Deno.test("a lost connection is put in words, and spoils nothing that has loaded", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  browser.expectErrors(/ERR_INTERNET_DISCONNECTED/);
  const page = await browser.open(server.url);
  await link(page, "Play").click();
  const complaint = page.getByText("Linkshot could not be reached.", { exact: false }).first();
  await button(page, "Start").waitFor();
  await page.context().setOffline(true);

  await link(page, "Scores").click();
  await complaint.waitFor();
  await button(page, "Level list").click();
  await link(page, "Blocks").click();
  await button(page, "Reload").waitFor();
  await complaint.waitFor();

  await link(page, "Link").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("es");
  await page.locator(".toast.error").waitFor();
  await link(page, "Picnic").click();
  await startGame(page);
});

Deno.test("on a phone held sideways, the dialogs need no scrolling and name no keys", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/#/play/link.classic`, {
    phone: true,
    viewport: { width: 740, height: 360 },
  });
  async function assertFits(title: string): Promise<void> {
    const hidden = await dialog(page, title).evaluate((box) => box.scrollHeight - box.clientHeight);
    assert.equal(hidden, 0, title);
  }
  await assertFits("Classic");
  await startGame(page);
  await button(page, "Pause").tap();
  await assertFits("Paused");
  assert.deepEqual(await page.getByRole("term").allInnerTexts(), ["Tap", "Pinch"]);
  await button(page, "Resume").tap();
  await clearLinkBoard(page);
  await assertFits("Level complete");
});
