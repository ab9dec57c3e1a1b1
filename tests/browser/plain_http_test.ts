/** A class's server: plain HTTP under a name on the LAN, where browsers withhold many features. */
import assert from "node:assert/strict";
import { LAN_NAME, launchBrowser } from "../support/browser.ts";
import {
  button,
  dialog,
  dropFiles,
  levelFile,
  sampleLevel,
  saveLevel,
  setField,
  waitForStatus,
  waitForTitle,
} from "../support/editor.ts";
import { enterScore, link, winLinkLevel } from "../support/player.ts";
import { startServer } from "../support/servers/server.ts";

Deno.test("on plain HTTP under a LAN name, drafts, saves, links, packs and scores work", async () => {
  await using server = await startServer({ args: ["--public"] });
  await using browser = await launchBrowser();
  // The header matters over HTTPS. Here the browser only remarks that it ignores it.
  const site = server.url.replace("127.0.0.1", LAN_NAME);
  const page = await browser.open(`${site}/editor/#/new/link`);
  await waitForTitle(page, "Untitled");
  await dropFiles(page, levelFile("Pairs"));
  await waitForTitle(page, "Pairs");
  assert.equal(await page.evaluate(() => isSecureContext), false);

  await setField(page, "Title", "For the class");
  await waitForStatus(page, /^Draft kept/);
  await page.reload();
  await waitForTitle(page, "For the class");
  const id = await saveLevel(page);
  await button(page, "Share").click();
  await button(dialog(page, "Share"), "Copy link").click();
  const shared = await dialog(page, "Share").getByRole("textbox").inputValue();
  assert.equal(shared, `${site}/#/play/${id}`);
  await page.getByText("Copied.").waitFor();
  await button(page, "QR code").click();
  await page.getByRole("img", { name: "QR code" }).waitFor();

  await page.goto(`${site}/#/play/${id}`);
  await winLinkLevel(page);
  await enterScore(page, "Ana");
  await page.getByRole("rowheader", { name: "Ana" }).waitFor();

  const pack = { title: "Homework", levels: [sampleLevel("First")] };
  await dropFiles(page, { name: "pack.json", content: JSON.stringify(pack) });
  await link(page, /First/).click();
  await winLinkLevel(page);
});
