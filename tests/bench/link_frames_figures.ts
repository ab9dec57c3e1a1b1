import { encodeShare } from "../../game/level/share.ts";
import { launchBrowser } from "../support/browser.ts";
import { locateLinkCells, solveLinkBoard } from "../support/link.ts";
import { dealtRows, linkLevel } from "../support/link_levels.ts";
import { startServer } from "../support/server.ts";
import type { Figure } from "./figure.ts";
import { frameFigure } from "./frames.ts";

const CLICKS = 40;
/** A match every 0.8 s, which is as fast as anyone plays. */
const CLICK_MS = 400;
const SETTLE_MS = 1500;

export default async function figures(): Promise<Figure[]> {
  const level = linkLevel(dealtRows(30, 16), { kinds: 40, gravity: "down", timeLimit: 1800 });
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/#/shared/${await encodeShare(level)}`);
  await page.getByRole("button", { name: "Start" }).click();
  const cells = await solveLinkBoard(page);
  const locate = await locateLinkCells(page);
  const figure = await frameFigure("Main-thread work in a frame, 30×16 Link", page, async () => {
    for (const cell of cells.slice(0, CLICKS)) {
      await page.mouse.click(...locate(cell));
      await page.waitForTimeout(CLICK_MS);
    }
    await page.waitForTimeout(SETTLE_MS);
  });
  return [figure];
}
