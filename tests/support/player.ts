/** Drives the player's own screens, which are the same for every game. */
import type { Locator, Page } from "playwright-core";
import { button, dialog } from "./editor.ts";
import { clearLinkBoard } from "./grids/link.ts";

export function link(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("link", { name, exact: true });
}

/** A level's card in a list. */
export function cardOf(page: Page, title: string): Locator {
  return page.getByRole("listitem").filter({ has: link(page, title) });
}

/** Waits until a level is open and its engine has come, before which no play time passes. */
export async function engineLoaded(page: Page): Promise<void> {
  await button(page, "Start").waitFor();
  await page.locator(".ricochet-notice .loading").waitFor({ state: "detached" });
}

export async function startGame(page: Page): Promise<void> {
  await engineLoaded(page);
  await button(page, "Start").click();
  // A test's next click comes so soon that, if it fell where Start was, it would be a double click.
  await page.dispatchEvent("body", "pointerdown");
}

/** Starts the Link level that is open, clears it, and gives the result dialog. */
export async function winLinkLevel(page: Page): Promise<Locator> {
  await startGame(page);
  await clearLinkBoard(page);
  const result = dialog(page, "Level complete");
  await result.waitFor();
  return result;
}

/** Enters a name in the result dialog, and goes to the level's table. */
export async function enterScore(page: Page, name: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.keyboard.press("Enter");
  await page.getByText(/^You are number \d+\.$/).waitFor();
  await link(page, "Scores").click();
  await page.getByRole("table").waitFor();
}

/**
 * Needs `page.clock.install()`. It goes in jumps, since one long jump would pause the game, and
 * running every tick would draw the page ten times for each second.
 */
export async function passPlayTime(page: Page, seconds: number): Promise<void> {
  for (let left = seconds; left > 0; left -= 2) {
    await page.clock.fastForward(Math.min(left, 2) * 1000);
  }
}

export function shownClock(page: Page): Promise<string> {
  return page.getByRole("timer").innerText();
}

export function shownScore(page: Page): Promise<string> {
  return page.locator(".score output").innerText();
}
