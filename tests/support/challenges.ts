/** Drives the pages of a challenge. */
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Hosting } from "../../game/library/challenges/challenge.ts";
import { call } from "./servers/api.ts";
import { button, field } from "./editor.ts";
import { clickLinkCells, readLinkBoard } from "./grids/link.ts";

export async function makeChallenge(server: { url: string }, body: object): Promise<Hosting> {
  const { status, json } = await call<Hosting>(server, "POST /api/challenges", body);
  assert.equal(status, 201, json.error?.message);
  return json;
}

export async function giveName(page: Page, name: string): Promise<void> {
  await field(page, "Your name").fill(name);
  await button(page, "Join").click();
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole("heading", { name, exact: true });
}

/** The rows of the table of that name that hold all of `texts`. */
export function rowsOf(page: Page, table: string, ...texts: (string | RegExp)[]): Locator {
  const rows = page.getByRole("table", { name: table }).locator("tbody tr");
  return texts.reduce((found, hasText) => found.filter({ hasText }), rows);
}

/** Waits until `page` shows a player as that far through a race. */
export function waitForProgress(page: Page, name: string, percent: number): Promise<void> {
  const bar = page.getByRole("progressbar", { name, exact: true });
  return bar.and(page.locator(`[aria-valuenow="${percent}"]`)).first().waitFor();
}

/** Picks the tiles with these letters, as `readLinkBoard` writes them. */
export async function pickFaces(page: Page, letters: string): Promise<void> {
  const { rows } = await readLinkBoard(page);
  await clickLinkCells(
    page,
    [...letters].map((letter) => {
      const row = rows.findIndex((cells) => cells.includes(letter));
      return [rows[row].indexOf(letter), row];
    }),
  );
}
