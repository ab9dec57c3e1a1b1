/** A live race from end to end, as a teacher and a class meet it for the first time. */
import assert from "node:assert/strict";
import Papa from "papaparse";
import type { Page } from "playwright-core";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { giveName, heading, pickFaces, rowsOf, waitForProgress } from "../../support/challenges.ts";
import { button, downloadFrom, field, pasteText } from "../../support/editor.ts";
import {
  clearLinkBoard,
  clickLinkCells,
  readLinkBoard,
  solveLinkBoard,
} from "../../support/grids/link.ts";
import { startServer } from "../../support/servers/server.ts";

const WORDS = [["cat", "gato"], ["dog", "perro"], ["bird", "pájaro"], ["cow", "vaca"]];
const NAMES = ["Ana", "Ben", "Chloé", "大卫", "Eve"];

Deno.test("a word list becomes a live race for five phones, and a sheet", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  browser.expectErrors(/status of 409/);
  const host = await browser.open(`${server.url}/editor/`);
  // The one thing that a teacher would not do: the level's clock must not race a busy machine.
  await host.route("**/api/challenges", (route) => {
    const sent = route.request().postDataJSON();
    return route.continue({ postData: { ...sent, level: { ...sent.level, timeLimit: 0 } } });
  });
  await field(host, "Words, one pair on each line").click();
  await pasteText(host, WORDS.map((pair) => pair.join(" = ")).join("\n"));
  await button(host, "Host a challenge").click();
  await button(host, /^Live race/).click();
  const code = await host.locator(".join-code").innerText();
  await button(host, "Full screen").click();
  assert.ok((await host.getByRole("img", { name: "QR code" }).boundingBox())!.width > 500);

  const phones: Page[] = [];
  for (const name of NAMES) {
    const phone = await browser.open(server.url, { phone: true });
    await field(phone, "Challenge code").fill(code.toLowerCase());
    await phone.keyboard.press("Enter");
    if (name === "Ben") {
      await giveName(phone, "Ana");
      await phone.getByRole("alert").filter({ hasText: /name/ }).waitFor();
    }
    await giveName(phone, name);
    await heading(phone, `You are in, ${name}!`).waitFor();
    phones.push(phone);
  }
  await heading(host, "5 players").waitFor();
  await button(host, "Start the race").click();

  const [ana, ben, chloe] = phones;
  const deal = (await readLinkBoard(ana)).rows;
  for (const phone of phones) assert.deepEqual((await readLinkBoard(phone)).rows, deal);
  assert.equal(await button(ana, "Pause").count(), 0);
  await pickFaces(ana, "Ca");
  await pickFaces(ben, "Cb");
  await pickFaces(chloe, "Cd");

  const { length } = await solveLinkBoard(chloe);
  await clickLinkCells(chloe, (await solveLinkBoard(chloe)).slice(0, length / 2));
  await waitForProgress(ana, "Chloé", 50);
  const halfway = (await readLinkBoard(chloe)).rows;
  await chloe.reload();
  assert.deepEqual((await readLinkBoard(chloe)).rows, halfway);

  for (const [index, phone] of phones.entries()) {
    await clearLinkBoard(phone);
    await waitForProgress(host, NAMES[index], 100);
  }
  await heading(host, "The race is over").waitFor();
  await heading(chloe, "You are number 3 of 5").waitFor();
  const podium = host.getByRole("list", { name: "Podium" }).locator("bdi");
  assert.deepEqual(await podium.allInnerTexts(), NAMES.slice(0, 3));

  await button(host, "Leave full screen").click();
  await rowsOf(host, "Attempts").nth(4).waitFor();
  const mostMissed = host.getByRole("list", { name: "Most missed pairs" }).locator("li").first();
  const [pair, mixUps] = await mostMissed.locator("p").allInnerTexts();
  assert.deepEqual(pair.split(/\s+/), ["bird", "pájaro", "×3"]);
  assert.deepEqual(mixUps.match(/(?<=bird \+ )\w+/g)?.sort(), ["gato", "perro", "vaca"]);
  await assertAccessible(host);
  const { text } = await downloadFrom(button(host, "Download CSV"));
  const { data } = Papa.parse<Record<string, string>>(text.trim(), { header: true });
  assert.deepEqual(
    data.map(({ name, outcome }) => [name, outcome]),
    NAMES.map((it) => [it, "won"]),
  );
  assert.match(data[2].missed, /pájaro/);
});
