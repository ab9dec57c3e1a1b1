import assert from "node:assert/strict";
import { decodeShare } from "../../../game/level/share.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, dialog, setField, waitForVerdict } from "../../support/editor.ts";
import { fingers } from "../../support/grids/grid.ts";
import { shoot } from "../../support/ricochet/ricochet.ts";
import { onPage } from "../../support/ricochet/room_editor.ts";
import { engineLoaded } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("a chain reaction is built with a finger, proven, shared and won on a phone", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/editor/`, {
    phone: true,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const touch = await fingers(page);
  /** One point is a tap, and more are a drag. */
  async function draw(...points: [number, number][]): Promise<void> {
    for (const point of points) {
      const [x, y] = await onPage(page, point, [10, 18]);
      await touch({ x, y });
    }
    await touch();
  }
  async function choose(group: string, tool: string): Promise<void> {
    await button(page, group).tap();
    await button(page, tool).tap();
  }

  await button(page, "Ricochet").tap();
  await page.locator(".level-tile").first().getByText("Upright room").tap();
  await button(page, "Erase").tap();
  await draw([8.5, 13], [8.5, 11], [8.5, 9]);
  await choose("Building", "Sandbag");
  await draw([0, 4], [5, 4], [10, 4.5]);
  await choose("Machinery", "Portal");
  await draw([6, 2.5]);
  await page.getByText("Place the second portal").waitFor();
  await draw([1, 13]);
  await choose("Loose things", "Iron ball");
  await draw([4, 11]);
  await choose("Machinery", "Rope");
  await draw([8, 16]);
  await page.getByText("Now the other end").waitFor();
  // That takes back the end, and leaves the ball.
  await button(page, "Undo").tap();
  await draw([4.2, 18], [4, 14], [4.2, 11.2]);
  await page.getByText("Joins: Background and Iron ball").waitFor();
  await choose("Machinery", "Gate");
  await draw([6, 9], [7, 9], [8, 9]);
  await choose("Loose things", "Crate");
  await draw([7, 9.8]);
  await choose("People", "Shielded");
  await draw([7.25, 5.4]);
  await choose("Machinery", "Switch");
  await page.getByText("Place the gate's switch").waitFor();
  await draw([4, 4.8]);
  await button(page, /^Show the panel/).tap();
  await setField(page, "Bounces", "1");
  await waitForVerdict(page, "Winnable in 1 shot");
  await button(page, "Hide the panel").tap();
  await button(page, "Aim").tap();
  await page.getByText("wins · 1 rope cut · 1 switch tripped").waitFor();
  await button(page, "Machinery").tap();
  await assertAccessible(page);

  await button(page, "Share").tap();
  await button(dialog(page, "Share"), /^Copy/).first().tap();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const level = await decodeShare(link.split("#/shared/")[1]);
  assert.equal(level.format, 2);

  const friend = await browser.open(link, { phone: true, lively: true });
  await engineLoaded(friend);
  await button(friend, "Start").tap();
  await shoot(friend, level, 2000);
  await dialog(friend, "Level complete").waitFor();
});
