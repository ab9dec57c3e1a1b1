import assert from "node:assert/strict";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { readLinkBoard } from "../../support/grids/link.ts";
import { startGame } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

const rowWith = (page, name) => page.locator(`.link-rows [aria-label*="${name}"]`).first();
const backdropOf = (page) => page.locator(".link-backdrop").evaluate((art) => art.toDataURL());

Deno.test("Link's places and tile sets", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const url = `${server.url}/#/play/link.first-pairs`;

  await t.step(
    "a level loads only its own faces, and a player can choose other looks",
    async () => {
      const files = new Set();
      const page = await browser.open(url, {
        prepare: (page) =>
          page.on("request", (request) => files.add(request.url().match(/faces-(\w+-\w+)/)?.[1])),
      });
      await startGame(page);
      await rowWith(page, "Red apple").waitFor({ state: "attached" });
      assert.deepEqual([...files].filter(Boolean).sort(), ["fruit-0", "fruit-1", "fruit-en"]);
      const [board, orchard] = [await readLinkBoard(page), await backdropOf(page)];

      await page.keyboard.press("p");
      await page.getByRole("button", { name: "Settings" }).click();
      await page.getByRole("radio", { name: "Glacier" }).check();
      await page.getByRole("radio", { name: "Mahjong" }).check();
      await assertAccessible(page);
      await rowWith(page, "Red dragon").waitFor({ state: "attached" });
      await page.keyboard.press("Escape");
      await page.getByRole("button", { name: "Resume" }).click();
      assert.deepEqual(await readLinkBoard(page), board);
      assert.notEqual(await backdropOf(page), orchard);

      await page.reload();
      await rowWith(page, "Red dragon").waitFor({ state: "attached" });
      await page.close();
    },
  );

  await t.step("a set that fails to load gives way to the classic one", async () => {
    browser.expectErrors(/Failed to load resource/);
    const page = await browser.open(url, {
      prepare: (page) => page.route(/faces-fruit-1/, (route) => route.abort()),
    });
    await startGame(page);
    await rowWith(page, "Fox").waitFor({ state: "attached" });
    await page.close();
  });
});
