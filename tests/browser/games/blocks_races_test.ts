/** What players who practise use: races, the newer keys, and their settings. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { encodeShare } from "../../../game/level/share.ts";
import { blocksLevel } from "../../support/grids/blocks.ts";
import { pressKeys, replayOf, startStopped } from "../../support/grids/blocks_page.ts";
import { launchBrowser } from "../../support/browser.ts";
import { dialog, postLevel } from "../../support/editor.ts";
import { enterScore, link } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

const prepare = (page: Page): Promise<void> => page.clock.install();

/** Restarts with the clock stopped. The page needs a few frames to show the new game. */
async function restart(page: Page): Promise<void> {
  const board = page.locator(".blocks-board");
  const before = await board.elementHandle();
  await pressKeys(page, "r");
  await before!.waitForElementState("hidden");
  while (!await board.isVisible()) await page.clock.runFor(16);
}

Deno.test("Blocks races", async ({ step }) => {
  await using server = await startServer();
  await using browser = await launchBrowser();

  await step(
    "the faster run is the record and leads the table, though it scores less",
    async () => {
      const level = blocksLevel({ format: 2, rank: "time", size: [4, 8], lines: 1, pieces: "I" });
      const id = await postLevel(server.url, level);
      const page = await browser.open(`${server.url}/#/play/${id}`, { prepare });
      await startStopped(page);
      await page.clock.runFor(2800);
      await pressKeys(page, "Space");
      await page.clock.resume();
      await dialog(page, "Level complete").getByText("0:02.900").waitFor();
      await enterScore(page, "Slow");
      await page.goBack();
      await dialog(page, "Level complete").waitFor();

      await page.clock.pauseAt(await page.evaluate(() => Date.now()) + 60_000);
      await restart(page);
      await pressKeys(page, "ArrowDown*8 Space");
      await page.clock.resume();
      await page.getByText("New best! It was 0:02.900.").waitFor();
      await enterScore(page, "Quick");

      await page.locator("tbody tr").first().filter({ hasText: /Quick\s*0:0\d\.\d{3}/ }).waitFor();
      await page.close();
    },
  );

  await step("R starts again at once, A flips and U takes a piece back", async () => {
    const level = blocksLevel({ format: 2, flip: true, pieces: "TLJO", lines: 1 });
    const page = await browser.open(`${server.url}/#/shared/${await encodeShare(level)}`, {
      prepare,
    });
    await startStopped(page);
    await pressKeys(page, "Space");
    await restart(page);
    await pressKeys(page, "u a Space u");
    assert.deepEqual((await replayOf(page)).moves.map((move) => move.do), [
      "flip",
      "hard",
      "undo",
      "end",
    ]);
  });

  await step("each race is one click from the home page", async () => {
    const page = await browser.open(`${server.url}/#/games/blocks`);
    for (const name of ["Sprint", "Score Attack", "Dig Race"]) {
      await link(page.locator(".featured"), name).click();
      await dialog(page, name).getByText("Half turns").waitFor();
      await page.goBack();
    }
  });
});
