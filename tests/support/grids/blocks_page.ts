/** Plays Blocks in a browser. The page's clock can be stopped, so that load changes nothing. */
import type { Page } from "playwright-core";
import type { BlocksAction, BlocksLevel } from "../../../game/blocks/types.ts";
import type { Replay } from "../../../game/core/replay.ts";
import { wordsOf } from "./blocks.ts";
import { button, dialog, downloadFrom } from "../editor.ts";

/** Starts the game with the clock stopped. It needs `page.clock.install()` before the page loads. */
export async function startStopped(page: Page): Promise<void> {
  await button(page, "Start").waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now()) + 60_000);
  await page.keyboard.press("Enter");
  await page.clock.runFor(100);
}

/** Presses keys, as in `ArrowLeft*3 Space`. */
export async function pressKeys(page: Page, script: string): Promise<void> {
  for (const key of wordsOf(script)) await page.keyboard.press(key);
}

/** Ends the game if it is still on, downloads its replay and closes the page. */
export async function replayOf(page: Page): Promise<Replay<BlocksLevel, BlocksAction>> {
  if (!await dialog(page, "Game over").isVisible()) await pressKeys(page, "Escape e");
  await page.clock.resume();
  await button(page, "Watch replay").click();
  const { text } = await downloadFrom(button(page, "Save replay"));
  await page.close();
  return JSON.parse(text);
}
