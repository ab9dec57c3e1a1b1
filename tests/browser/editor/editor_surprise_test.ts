/** "Surprise me": a generated level as the start of an author's own. */
import assert from "node:assert/strict";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, dialog, waitForTitle, waitForVerdict } from "../../support/editor.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("the level that Surprise me shows last is the one that opens, already proven", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/editor/#/start`);
  await button(page, "Surprise me").click();
  const surprise = dialog(page, "Surprise me");
  await button(surprise, "Blocks").click();
  await button(surprise, "5").click();
  await button(surprise, "Another").dblclick();
  await surprise.locator("canvas").waitFor();
  await assertAccessible(page);
  const title = await surprise.locator(".level-name").innerText();
  assert.match(title, /^\w+ \w+$/);
  await button(surprise, "Create level").click();
  await waitForTitle(page, title);
  await waitForVerdict(page);
});
