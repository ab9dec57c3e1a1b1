/** What players who practise use: races, the newer keys, and their settings. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { encodeShare } from "../../game/level/share.ts";
import { blocksLevel } from "../support/blocks.ts";
import { pressKeys, replayOf, startStopped } from "../support/blocks_page.ts";
import { launchBrowser } from "../support/browser.ts";
import { button, dialog, postLevel } from "../support/editor.ts";
import { enterScore, link } from "../support/player.ts";
import { startServer } from "../support/server.ts";

const prepare = (page: Page): Promise<void> => page.clock.install();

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
      await page.clock.runFor(800);
      await pressKeys(page, "Space");
      await page.clock.resume();
      await dialog(page, "Level complete").getByText("0:00.900").waitFor();
      await enterScore(page, "Slow");

      await page.clock.pauseAt(await page.evaluate(() => Date.now()) + 60_000);
      await button(page, "Play again").click();
      await page.locator(".blocks-board").waitFor();
      await dialog(page, "Level complete").waitFor({ state: "detached" });
      await page.clock.runFor(300);
      await pressKeys(page, "ArrowDown*8 Space");
      await page.clock.resume();
      await page.getByText("New best! It was 0:00.900.").waitFor();
      await enterScore(page, "Quick");
      await link(page, "Scores").click();
      await page.locator("tbody tr").first().filter({ hasText: /Quick\s*0:00\.\d{3}/ }).waitFor();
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
    const before = await page.locator(".blocks-board").elementHandle();
    await pressKeys(page, "r");
    await before!.waitForElementState("hidden");
    await page.locator(".blocks-board").waitFor();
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
