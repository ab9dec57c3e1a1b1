import assert from "node:assert/strict";
import { encodeShare } from "../../../game/level/share.ts";
import { launchBrowser } from "../../support/browser.ts";
import { pictureAtRest, waitForPicture } from "../../support/pictures.ts";
import { startGame } from "../../support/player.ts";
import { rope } from "../../support/ricochet/contraptions.ts";
import { waitForRest } from "../../support/ricochet/ricochet.ts";
import { ball, bandit, barrel, crate, hero, room } from "../../support/ricochet/rooms.ts";
import { startServer } from "../../support/servers/server.ts";

const ACTION = ".ricochet-room canvas:not(:first-child)";
const EVERY_KIND = room([
  hero(2),
  { ...bandit(6), shield: "left" },
  { type: "hostage", x: 8, y: 0.9 },
  crate(10, 0.5),
  ball(12, 0.5),
  barrel(14),
  { type: "sandbag", x: 17, y: 0.5, w: 2, h: 1, angle: 0 },
  { type: "glass", x: 20, y: 1, w: 0.2, h: 2, angle: 0 },
  { type: "switch", x: 22, y: 8, channel: 1 },
  // Too long for a sprite, so that its number is drawn stroke by stroke.
  { type: "gate", x: 16, y: 12, w: 20, h: 0.5, angle: 0, channel: 1, slide: [3, 0] },
  ball(26, 5),
  rope(26, 9, 26, 5),
  crate(29, 5),
  { type: "pin", x: 29, y: 5 },
], { format: 2 });

Deno.test("a worker paints a room as the page does, and the page goes on if it has none", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  browser.expectErrors(/ERR_FAILED|Failed to fetch a worker/);
  const address = `${server.url}/#/shared/${await encodeShare(EVERY_KIND)}`;

  async function aimed(page): Promise<void> {
    await startGame(page);
    await waitForRest(page);
    await page.keyboard.press("ArrowLeft");
  }

  const refused = Promise.withResolvers();
  const alone = await browser.open(address, {
    prepare: (page) => page.route("**/painter-*", (route) => refused.resolve(route.abort())),
  });
  await aimed(alone);
  await refused.promise;
  const expected = await pictureAtRest(alone, ACTION);
  assert.equal(await alone.locator(".twin").count(), 0);

  const helped = await browser.open(address);
  await aimed(helped);
  await helped.locator('canvas[width="0"] + .twin').waitFor();
  await waitForPicture(helped, ACTION, (picture) => picture === expected);
});
