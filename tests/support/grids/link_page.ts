/** Starts small Link levels on a page, and follows what the page says of them. */
import type { Locator, Page } from "playwright-core";
import { encodeShare } from "../../../game/level/share.ts";
import type { LinkLevel } from "../../../game/link/level.ts";
import { dialog } from "../editor.ts";
import { startGame } from "../player.ts";
import { readLinkBoard } from "./link.ts";
import { linkLevel } from "./link_levels.ts";

/** The page must be on the player's site already. */
export async function playBoard(
  page: Page,
  board: string[],
  fields?: Partial<LinkLevel>,
): Promise<Page> {
  await page.goto(
    new URL(`/#/shared/${await encodeShare(linkLevel(board, fields))}`, page.url()).href,
  );
  await startGame(page);
  await readLinkBoard(page);
  return page;
}

/** Finds a button by part of its name, since the rest may be a price. */
export function buttonWith(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name });
}

/** Waits until a screen reader has been told something, and gives all that it was told. */
export function hear(page: Page, text: string | RegExp): Promise<string> {
  return page.locator("[aria-live=polite]").filter({ hasText: text }).first().innerText();
}

export async function rowsOn(page: Page): Promise<string[]> {
  return (await readLinkBoard(page)).rows;
}

export function waitForWin(page: Page): Promise<void> {
  return dialog(page, "Level complete").waitFor();
}
