import assert from "node:assert/strict";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, dialog, downloadFrom, dropFiles, pasteText } from "../../support/editor.ts";
import { clickLinkCells, readLinkBoard, solveLinkBoard } from "../../support/grids/link.ts";
import {
  enterScore,
  link,
  passPlayTime,
  shownClock,
  shownScore,
  startGame,
  winLinkLevel,
} from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

const levelFile = (title, more = {}) =>
  JSON.stringify({ game: "link", title, board: ["AABB"], ...more });

Deno.test("pause, a hidden tab, restart, end and quit", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/#/play/link.classic`, {
    prepare: (page) => page.clock.install(),
  });
  await button(page, "Start").waitFor();
  await page.clock.fastForward("01:00");
  assert.equal(await shownClock(page), "4:00");
  await startGame(page);
  await clickLinkCells(page, (await solveLinkBoard(page)).slice(0, 2));
  await passPlayTime(page, 61);

  await page.keyboard.press("p");
  await dialog(page, "Paused").waitFor();
  assert.equal(await page.locator(".board-area canvas").first().isVisible(), false);
  const stopped = await shownClock(page);
  assert.match(stopped, /^2:/);
  await page.clock.fastForward("10:00");
  assert.equal(await shownClock(page), stopped);
  await page.keyboard.press("Escape");
  await dialog(page, "Paused").waitFor({ state: "detached" });

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await dialog(page, "Paused").waitFor();
  assert.equal(await shownScore(page), "10");
  await page.keyboard.press("r");
  await dialog(page, "Paused").waitFor({ state: "detached" });
  assert.ok(!(await readLinkBoard(page)).rows.join("").includes("."));
  assert.equal(await shownScore(page), "0");

  await button(page, "Pause").click();
  await button(page, "End game").click();
  await dialog(page, "Game over").getByText("You ended the game.").waitFor();
  await page.keyboard.press("l");
  // The restarted game had no move, so the one before it is still there.
  await link(page, /^Continue/).waitFor();
});

Deno.test("sound and music have switches that are remembered and leave the keyboard alone", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const countTones = () => {
    const start = AudioScheduledSourceNode.prototype.start;
    globalThis.tones = 0;
    AudioScheduledSourceNode.prototype.start = function (...args) {
      globalThis.tones++;
      start.apply(this, args);
    };
  };
  const page = await browser.open(`${server.url}/#/play/link.first-pairs`, {
    lively: true,
    prepare: (page) => page.addInitScript(countTones),
  });
  const pressed = () =>
    Promise.all(["Sound", "Music"].map((name) => button(page, name).getAttribute("aria-pressed")));
  await startGame(page);
  await page.waitForFunction("tones > 0");

  await button(page, "Music").click();
  await page.keyboard.press("Space");
  assert.deepEqual(await pressed(), ["true", "false"]);
  await page.keyboard.press("n");
  await page.reload();
  await button(page, "Resume").click();
  assert.deepEqual(await pressed(), ["false", "false"]);
  const cells = await solveLinkBoard(page);
  await clickLinkCells(page, cells.slice(0, 2));
  assert.equal(await page.evaluate("tones"), 0);
  await page.keyboard.press("n");
  await clickLinkCells(page, cells.slice(2, 4));
  assert.ok(await page.evaluate("tones") > 0);
});

Deno.test("a replay can be paused, sought, saved and opened again", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/#/play/link.first-pairs`);
  const result = await winLinkLevel(page);
  const score = await shownScore(page);
  await button(result, "Watch replay").click();
  const { name, text } = await downloadFrom(button(page, "Save replay"));
  assert.equal(name, "first-pairs.replay.json");
  await button(page, "Back").click();
  await result.waitFor();

  const other = await browser.open(server.url);
  await link(other, "Play").waitFor();
  await dropFiles(other, { name, content: text });
  await button(other, "Speed 1×").click();
  await button(other, "Speed 2×").waitFor();
  await button(other, "Play").waitFor();
  assert.equal(await shownScore(other), score);
  await assertAccessible(other);
  await other.getByRole("slider").press("Home");
  await other.locator(".score output").getByText("0", { exact: true }).waitFor();
  await other.getByRole("slider").press("End");
  await other.locator(".score output").getByText(score).waitFor();
  await other.reload();
  await other.locator(".score output").getByText(score).waitFor();
});

Deno.test("files, pasted text and packs open straight in the game", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(server.url);
  await link(page, "Play").waitFor();

  const title = `<img src=x onerror="throw 1"> & co`;
  await pasteText(page, levelFile(title, { timeLimit: "1:30" }));
  await dialog(page, title).getByText("1:30").waitFor();
  await page.reload();
  await dialog(page, title).waitFor();

  await dropFiles(page, { name: "odd.json", content: levelFile("Odd", { board: ["AAB"] }) });
  await page.getByText(/“Odd” is unfinished/).waitFor();
  await assertAccessible(page);

  await dropFiles(
    page,
    { name: "one.json", content: levelFile("One") },
    { name: "bad.json", content: levelFile("Bad", { lives: 100 }) },
    { name: "two.json", content: levelFile("Two") },
  );
  const refusal = dialog(page, "A file could not be opened");
  assert.match(await refusal.innerText(), /bad\.json[^]*lives[^]*99/);
  await assertAccessible(page);
  await button(refusal, "OK").click();
  await link(page, "Play").click();
  await dialog(page, "One").waitFor();
  await link(await winLinkLevel(page), "Next level").click();
  await dialog(page, "Two").waitFor();
  await button(await winLinkLevel(page), "Level list").click();
  await page.getByRole("img", { name: "6 stars" }).waitFor();
  await assertAccessible(page);

  await page.goto(server.url);
  await link(page, "Opened files").click();
  await button(page, "Remove").click();
  await button(page, "Undo").click();
  await link(page, "Opened files").waitFor();
});

for (const phone of [false, true]) {
  Deno.test(`axe finds nothing on the player's screens, on a ${phone ? "phone" : "desktop"}`, async () => {
    await using server = await startServer();
    await using browser = await launchBrowser();
    const page = await browser.open(server.url, { phone });
    const visit = async (control, arrived) => {
      await control.click();
      await arrived.waitFor();
      await assertAccessible(page);
      assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    };
    for (const game of ["Ricochet", "Blocks", "Link"]) {
      await visit(link(page, game), page.getByRole("heading", { name: game, exact: true }));
      await visit(button(page, "Settings"), dialog(page, "Settings"));
      await button(page, "Close").click();
      await visit(link(page, "Play"), button(page, "Start"));
      await visit(button(page, "Start"), page.locator(".board-area:not(.blurred)"));
      await visit(button(page, "Pause"), dialog(page, "Paused"));
      await visit(button(page, "End game"), dialog(page, "Game over"));
      await button(dialog(page, "Game over"), "Level list").click();
    }
    await visit(button(page, "Quick play"), dialog(page, "Quick play"));
    await button(page, "Close").click();
    await link(page, "Play").click();
    await winLinkLevel(page);
    await assertAccessible(page);
    await enterScore(page, "Ada");
    await assertAccessible(page);
  });
}

Deno.test("the language comes from the browser, and a switch is remembered", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(server.url, { locale: "zh-CN" });
  await link(page, "初次连线").waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
  await page.getByRole("combobox", { name: "语言" }).selectOption("es");
  await link(page, "Primeras parejas").waitFor();
  await page.reload();
  await link(page, "Primeras parejas").click();
  await button(page, "Empezar").waitFor();
});
