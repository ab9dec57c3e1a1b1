import { encodeShare } from "../../game/level/share.ts";
import { RICOCHET_PLACES } from "../../game/ricochet/places.ts";
import type { Thing } from "../../game/ricochet/things/things.ts";
import { launchBrowser, type TestBrowser } from "../support/browser.ts";
import { postLevel } from "../support/editor.ts";
import { startGame } from "../support/player.ts";
import { shoot, waitForRest } from "../support/ricochet/ricochet.ts";
import { ball, bandit, barrel, crate, hero, room, wall } from "../support/ricochet/rooms.ts";
import { onPage } from "../support/ricochet/room_editor.ts";
import { startServer } from "../support/servers/server.ts";
import { type Figure, percentile } from "./figure.ts";
import { dragger, frameFigure, frameWork, type Load, measureFrames } from "./frames.ts";

/** Long enough for the last fall and puff of smoke to end. */
const SETTLE_MS = 4000;

/** 200 bodies: ten towers of crates with a ball and a bandit on each, and a chain of barrels between. */
function towers(): Thing[] {
  const things: Thing[] = [bandit(1)];
  for (let tower = 0; tower < 10; tower++) {
    const x = 14 + tower * 3.2;
    things.push(barrel(x), ball(x + 2.1, 8.5), bandit(x + 1.1, 8.9));
    for (let floor = 0; floor < 8; floor++) {
      things.push(crate(x + 1.1, floor + 0.5), crate(x + 2.1, floor + 0.5));
    }
  }
  return [...things, ...Array.from({ length: 9 }, (_, floor) => crate(47, floor + 0.5))];
}

async function playing(browser: TestBrowser, site: string): Promise<Figure> {
  const level = room([hero(4), ...towers()], { size: [48, 27], bounces: 1 });
  const page = await browser.open(`${site}/#/shared/${await encodeShare(level)}`);
  await using _profile = page.context();
  await startGame(page);
  await waitForRest(page);
  const load = await measureFrames(page, async () => {
    await shoot(page, level, 35_550);
    // Until the page shows the shot, the room still seems to be at rest.
    await page.locator('.ricochet-controls [aria-keyshortcuts="F"]:enabled').waitFor();
    await waitForRest(page);
    await page.waitForTimeout(SETTLE_MS);
  });
  return frameFigure("a 200-body room", [load]);
}

/** A room of the usual size, in which a barrel throws crates at three bandits. */
async function inEachPlace(browser: TestBrowser, site: string): Promise<Figure> {
  const things = [hero(3), barrel(14), crate(15.2, 0.5), crate(15.2, 1.5), wall(24, 6, 6, 1)];
  const loads: Load[] = [];
  for (const theme of RICOCHET_PLACES) {
    const gang = [bandit(12), bandit(17), bandit(24, 7.4)];
    const level = room([...things, ...gang], { format: 2, theme, bounces: 1 });
    const page = await browser.open(`${site}/#/shared/${await encodeShare(level)}`);
    await using _profile = page.context();
    await startGame(page);
    await waitForRest(page);
    const load = await measureFrames(page, async () => {
      await shoot(page, level, 35_600);
      await page.waitForTimeout(SETTLE_MS);
    });
    loads.push(load);
  }
  return frameFigure("a blast in each of Ricochet's places", loads);
}

async function editing(browser: TestBrowser, site: string): Promise<Figure> {
  const walls = Array.from(
    { length: 798 },
    (_, at) =>
      wall(3 + at % 40 * 3, 20 + Math.floor(at / 40) * 2.5, 2, at % 2 ? 1 : 0.5, at % 7 * 10),
  );
  // One bandit is walled off, so that each edit sets the solver to work for its whole budget.
  const level = room([hero(4), ...towers(), ...walls, wall(1.7, 36, 0.4, 72)], { size: [128, 72] });
  const page = await browser.open(`${site}/editor/#/level/${await postLevel(site, level)}`);
  await using _profile = page.context();
  await page.getByRole("application").waitFor();
  const dragTo = await dragger(page);
  const work = await frameWork(page, async () => {
    for (const { x, y } of walls.slice(0, 5)) {
      const from = await onPage(page, [x, y], level.size);
      const to = await onPage(page, [x + 60, y - 6], level.size);
      await page.mouse.move(...from);
      await page.mouse.down();
      for (let step = 1; step < 60; step++) {
        await dragTo(...from.map((at, axis) => at + (to[axis] - at) * step / 60) as typeof from);
      }
      await page.mouse.move(...to);
      await page.mouse.up();
      await page.locator(".verdict progress").waitFor();
    }
  });
  const [p95, worst] = [95, 100].map((percent) => percentile(work.map(({ all }) => all), percent));
  return {
    what: "Dragging in the largest Ricochet room while the solver runs",
    measured: `${p95.toFixed(2)} ms at the 95th percentile of ${work.length} frames`,
    baseline: "16.67 ms",
    result: `${Math.round(p95 * 6)}% of a frame; the longest took ${worst.toFixed(0)} ms`,
    target: "within a frame",
    met: p95 * 6 <= 100,
  };
}

export default async function figures(): Promise<Figure[]> {
  await using server = await startServer();
  await using browser = await launchBrowser();
  return [
    await playing(browser, server.url),
    await inEachPlace(browser, server.url),
    await editing(browser, server.url),
  ];
}
