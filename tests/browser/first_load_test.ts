import assert from "node:assert/strict";
import { encodeShare } from "../../game/level/share.ts";
import type { RicochetLevel } from "../../game/ricochet/things/things.ts";
import { launchBrowser } from "../support/browser.ts";
import { button, dialog } from "../support/editor.ts";
import {
  bytesIn,
  FIRST_LOAD_BUDGET,
  firstLoad,
  holdClocks,
  startRelay,
} from "../support/first_load.ts";
import { link, shownClock } from "../support/player.ts";
import { placeOfAim } from "../support/ricochet/ricochet.ts";
import { ROOT, startServer } from "../support/servers/server.ts";

async function shipped<L>(name: string): Promise<L> {
  return JSON.parse(await Deno.readTextFile(`${ROOT}levels/${name}.json`));
}

Deno.test("a first visit", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const room = await shipped<RicochetLevel>("ricochet-1-dry-gulch/two-for-one");

  await t.step("starts the first Link level within the budget", async () => {
    const bytes = bytesIn(await firstLoad(browser, server.url));
    assert.ok(bytes <= FIRST_LOAD_BUDGET, `${bytes} bytes`);
  });

  await t.step(
    "asks for all of a linked level's files before the player's script runs",
    async () => {
      const share = await encodeShare(await shipped("link-1-orchard/classic"));
      for (const route of ["play/link.classic", `shared/${share}`]) {
        using relay = await startRelay(server.url);
        const script = Promise.withResolvers<void>();
        const page = await browser.open("about:blank", { locale: "es" });
        await using _profile = page.context();
        await page.addInitScript(holdClocks);
        await page.route("**/main-*.js", (held) => script.promise.then(() => held.continue()));
        await page.goto(`${relay.url}/#/${route}`, { waitUntil: "commit" });
        // The level's art is the last that it finds out about.
        await page.locator('link[href*="faces-"]').first().waitFor({ state: "attached" });
        const early = await page.locator("link, script[src]")
          .evaluateAll((elements) => elements.map(({ outerHTML }) => outerHTML).join());
        script.resolve();
        await dialog(page, "Clásico").waitFor();
        const late = relay.passed.map(({ path }) => path.split("/assets/")[1])
          .filter((name) => name && !name.startsWith("link-packs") && !early.includes(name));
        assert.deepEqual(late, []);
      }
    },
  );

  await t.step("puts the shipped levels in a language that is chosen later", async () => {
    const page = await browser.open(server.url);
    await using _profile = page.context();
    await link(page, "Picnic").waitFor();
    await page.getByRole("combobox", { name: "Language" }).selectOption("es");
    await link(page, "Merienda").waitFor();
  });

  await t.step("holds a shot, and the clock, until the physics has come", async () => {
    const engine = Promise.withResolvers<void>();
    const page = await browser.open(`${server.url}/#/play/ricochet.two-for-one`, {
      prepare: (page) =>
        page.route("**/engine-*.js", (held) => engine.promise.then(() => held.continue())),
    });
    await using _profile = page.context();
    await button(page, "Start").click();
    await page.getByText("You can aim now.").waitFor();
    const [{ aim }] = room.solution!.moves as unknown as { aim: number }[];
    const { x, y } = await placeOfAim(page, room, aim);
    await page.mouse.click(x, y);
    await page.getByText("Your shot fires as soon as loading ends.").waitFor();
    await page.mouse.move(x, y - 200);
    assert.equal(await shownClock(page), "0:00");
    engine.resolve();
    await dialog(page, "Level complete").waitFor();
  });

  await t.step("says so if the physics never comes", async () => {
    browser.expectErrors(/Failed to load resource/);
    const page = await browser.open(`${server.url}/#/play/ricochet.two-for-one`, {
      prepare: (page) => page.route("**/engine-*.js", (held) => held.abort()),
    });
    await using _profile = page.context();
    await button(page, "Reload").waitFor();
  });
});
