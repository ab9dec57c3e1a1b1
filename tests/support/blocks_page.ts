/** Plays Blocks in a browser. The page's clock can be stopped, so that load changes nothing. */
import type { Page } from "playwright-core";
import type { BlocksAction, BlocksLevel } from "../../game/blocks/types.ts";
import type { Replay } from "../../game/core/replay.ts";
import { wordsOf } from "./blocks.ts";
import { button, dialog, downloadFrom } from "./editor.ts";

/** Needs `page.clock.install()` before the page loads. Do it while the game is paused, or briefly. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.pauseAt(await page.evaluate(() => Date.now()) + 2000);
}

/** Presses keys, as in `ArrowLeft*3 Space`, with no time passing between them. */
export async function pressKeys(page: Page, script: string): Promise<void> {
  await stopClock(page);
  for (const key of wordsOf(script)) await page.keyboard.press(key);
  await page.clock.resume();
}

export async function scoreOf(page: Page): Promise<number> {
  return Number((await page.locator(".figures output").innerText()).replace(/\D/g, ""));
}

/** Ends the game if it is still on, and downloads its replay. */
export async function replayOf(page: Page): Promise<Replay<BlocksLevel, BlocksAction>> {
  if (!await button(page, "Save replay").isVisible()) {
    await button(page, "Pause").click();
    await button(dialog(page, "Paused"), "End game").click();
  }
  return JSON.parse((await downloadFrom(button(page, "Save replay"))).text);
}
