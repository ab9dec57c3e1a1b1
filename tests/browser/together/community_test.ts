import assert from "node:assert/strict";
import type { ListedEntry } from "../../../game/library/library.ts";
import { call, pairsLevel, publish, sendScore } from "../../support/servers/api.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, dialog, field, waitForTitle } from "../../support/editor.ts";
import { cardOf, enterScore, link, winLinkLevel } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("the library's pages", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const { id, path } = await publish(server);
  await publish(server, pairsLevel({ title: "Newer", lives: 1 }));
  await sendScore(server, path, "Ana", 80);
  const page = await browser.open(server.url);
  const counted = () =>
    page.waitForResponse((it) => it.url().endsWith("/plays") && it.status() === 201);

  await t.step(
    "a player likes, reports and wins a level, and has one row on its table",
    async () => {
      await link(page, "Pairs").click();
      await button(page, "Like").click();
      await page.getByRole("img", { name: "1 like" }).waitFor();
      await button(page, "Report a problem").click();
      await field(page, "What is wrong?").fill("<b>Rude</b>");
      await button(page, "Send report").click();
      await dialog(page, "Report a problem").waitFor({ state: "detached" });
      await Promise.all([counted(), winLinkLevel(page)]);
      await Promise.all([counted(), page.reload()]);
      assert.equal(await button(page, "Like").getAttribute("aria-pressed"), "true");
      await enterScore(page, "Ana");
      assert.equal(await page.getByRole("rowheader").count(), 1);
      await button(page, "Every game").click();
      await page.getByRole("rowheader").nth(1).waitFor();
    },
  );

  await t.step("the library sorts and filters, and is as it was after a level", async () => {
    await page.goto(server.url);
    await link(page, "Browse levels").click();
    await page.getByLabel("Order").selectOption("Most played");
    await page.locator(".card:first-child").getByRole("img", { name: "1 play", exact: true })
      .waitFor();
    await assertAccessible(page);
    await page.getByLabel("Plays and likes").selectOption("Not played yet");
    await cardOf(page, "Pairs").waitFor({ state: "detached" });
    await link(page, "Newer").click();
    await link(page, "Remix").waitFor();
    await page.goBack();
    await link(page, "Newer").waitFor();
    assert.equal(await cardOf(page, "Pairs").count(), 0);
  });

  await t.step("the author watches a game, and the admin dismisses a report", async () => {
    await page.goto(`${server.url}/editor/#/level/${id}`);
    await waitForTitle(page, "Pairs");
    await button(page, "Menu").click();
    await button(page, "How people fared").click();
    await button(page, "Watch").click();
    await button(page, "Save replay").waitFor();
    await page.goBack();
    await button(dialog(page, "How people fared"), "Close").click();
    await button(page, "Levels").click();
    await button(page, "Reports (1)").click();
    await page.getByText("<b>Rude</b>").waitFor();
    await button(page, "Keep it, and dismiss").click();
    await page.getByText(/^Nothing is reported/).waitFor();
  });

  await t.step(
    "a pack is published once though an answer is lost, changed, played and remixed",
    async () => {
      browser.expectErrors(/ERR_FAILED/);
      await page.route("**/api/packs", (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      });
      await button(page, "Saved").click();
      await button(page, "Add to pack").last().click();
      await button(page, "Pack").click();
      await button(page, "Publish pack").click();
      await link(page, "Open its page").waitFor();
      await dialog(page, "Publish pack").waitFor({ state: "detached" });
      await field(page, "Pack title").fill("Homework");
      await button(page, "Publish changes").click();
      await page.getByRole("status").getByText("“Homework” is published.").waitFor();

      await page.goto(server.url);
      await link(page, "Homework").click();
      await button(page, "Like this pack").waitFor();
      await link(page, "Play").click();
      const remix = await link(page, "Remix").getAttribute("href");
      await Promise.all([counted(), winLinkLevel(page)]);
      const { packs } = (await call<{ packs: ListedEntry[] }>(server, "GET /api/packs")).json;
      assert.deepEqual(packs.map(({ title, wins }) => [title, wins]), [["Homework", 1]]);
      await page.goto(remix!);
      await waitForTitle(page, "Pairs (remix)");
    },
  );
});
