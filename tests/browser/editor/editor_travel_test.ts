/** From a blank board to another person's screen. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  card,
  dialog,
  downloadedLevel,
  downloadFrom,
  dropFiles,
  field,
  levelFile,
  openShelf,
  pasteText,
  setField,
  waitForCards,
  waitForTitle,
  waitForVerdict,
} from "../../support/editor.ts";
import { choose, dragCells, readBoard, setBoardSize } from "../../support/grids/grid.ts";
import { clearLinkBoard, readLinkBoard } from "../../support/grids/link.ts";
import { startServer } from "../../support/servers/server.ts";

const BOARD = ["??..??", "?#..#?", "??????"];

async function drawAndMend(page: Page): Promise<void> {
  await setField(page, "Title", "Twin towers");
  await setBoardSize(page, 6, 3);
  await choose(page, "Mirror left and right");
  await dragCells(page, [[2, 2], [0, 2], [0, 0]]);
  await page.getByLabel("Gravity").selectOption("down");
  await dragCells(page, [[1, 0]]);
  const problems = page.getByRole("region", { name: "Problems" });
  await button(problems, /Gravity will move/).click();
  await problems.getByRole("button", { pressed: true }).waitFor();
  await choose(page, "Wall");
  await dragCells(page, [[1, 1]]);
  await setField(page, "Time limit", "3");
  await button(problems, /^Set the time limit/).click();
  await problems.getByText("None").waitFor();
  assert.deepEqual(await readBoard(page), BOARD);
}

async function winTwinTowers(page: Page): Promise<void> {
  await button(page, "Start").click();
  const { rows, gravity } = await readLinkBoard(page);
  assert.deepEqual([rows.map((row) => row.replace(/[a-z]/gi, "?")), gravity], [BOARD, "down"]);
  await clearLinkBoard(page);
  await dialog(page, "Level complete").waitFor();
}

Deno.test("a level is drawn, mended, watched, and sent as a link and in a pack", async () => {
  await using home = await startServer();
  await using away = await startServer();
  await using browser = await launchBrowser();
  const author = await browser.open(`${home.url}/editor/#/new/link`);
  await drawAndMend(author);
  await waitForVerdict(author);
  await author.getByText(/^Difficulty: /).waitFor();
  await button(author, "Watch solution").click();
  await author.locator(".link-board").waitFor();
  await button(author, "Back").click();

  const level = await downloadedLevel(author);
  await button(author, "Share").click();
  const link = await field(author, "Share link").inputValue();
  assert.ok(link.length < 400, link);
  await author.getByText(/^Only this computer can open the link/).waitFor();
  await dropFiles(author, levelFile("Warm-up"));
  await waitForTitle(author, "Warm-up");
  for (const count of [1, 2]) {
    await button(author, "Share").click();
    await button(author, "Add to pack").click();
    await dialog(author, "Share").getByText(`Your pack has ${count} level`).waitFor();
    if (count === 1) await author.goBack().then(() => waitForTitle(author, "Twin towers"));
  }
  await author.reload();
  const library = await openShelf(author, "Pack");
  await button(card(library, "Twin towers"), "Move earlier").click();
  await field(library, "Pack title").fill("Evening");
  const pack = await downloadFrom(button(library, "Export pack"));
  await author.context().close();

  const friend = await browser.open(link);
  await winTwinTowers(friend);
  await friend.goto(`${away.url}/editor/#/new/link`);
  await waitForTitle(friend, "Untitled");
  await pasteText(friend, link);
  await waitForTitle(friend, "Twin towers");
  await waitForVerdict(friend);
  // The link left the proof out, so the one found here may be another.
  assert.deepEqual({ ...await downloadedLevel(friend), solution: level.solution }, level);
  await dropFiles(friend, pack);
  await waitForCards(friend, ["Twin towers", "Warm-up"]);
  await assertAccessible(friend);
  await button(dialog(friend, "Pack: Evening"), "Play in the game").click();
  await friend.getByRole("link", { name: /Twin towers/ }).first().click();
  await winTwinTowers(friend);
  await button(friend, "Next level").or(friend.getByRole("link", { name: "Next level" })).click();
  await dialog(friend, "Warm-up").waitFor();
});
