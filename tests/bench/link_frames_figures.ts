import { encodeShare } from "../../game/level/share.ts";
import { LINK_PLACES } from "../../game/link/places.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import { launchBrowser, type TestBrowser } from "../support/browser.ts";
import { locateLinkCells, solveLinkBoard } from "../support/grids/link.ts";
import { dealtRows, linkLevel } from "../support/grids/link_levels.ts";
import { startGame } from "../support/player.ts";
import { startServer } from "../support/servers/server.ts";
import type { Figure } from "./figure.ts";
import { frameFigure, type Load, measureFrames } from "./frames.ts";

/** A match every 0.8 s, which is as fast as anyone plays. */
const CLICK_MS = 400;
const SETTLE_MS = 1500;

async function playing(
  browser: TestBrowser,
  site: string,
  level: LinkLevel,
  clicks: number,
): Promise<Load> {
  const page = await browser.open(`${site}/#/shared/${await encodeShare(level)}`);
  await using _profile = page.context();
  await startGame(page);
  const cells = await solveLinkBoard(page);
  const locate = await locateLinkCells(page);
  return await measureFrames(page, async () => {
    for (const cell of cells.slice(0, clicks)) {
      await page.mouse.click(...locate(cell));
      await page.waitForTimeout(CLICK_MS);
    }
    await page.waitForTimeout(SETTLE_MS);
  });
}

export default async function figures(): Promise<Figure[]> {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const rules = { gravity: "down", timeLimit: 1800 } as const;
  const largest = linkLevel(dealtRows(30, 16), { ...rules, kinds: 40 });
  const large = await playing(browser, server.url, largest, 40);
  const places: Load[] = [];
  for (const theme of LINK_PLACES) {
    const level = linkLevel(dealtRows(18, 8), { ...rules, format: 2, kinds: 36, theme });
    places.push(await playing(browser, server.url, level, 20));
  }
  return [
    frameFigure("30×16 Link", [large]),
    frameFigure("18×8 Link in each of its places", places),
  ];
}
