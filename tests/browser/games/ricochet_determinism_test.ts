import assert from "node:assert/strict";
import { launchBrowser } from "../../support/browser.ts";
import { endingsInBrowser } from "../../support/ricochet/elsewhere.ts";
import { busyEndings } from "../../support/ricochet/endings.ts";

const GAMES = 16;

Deno.test("Ricochet replays end the same, bit for bit, in Deno and Chromium", async () => {
  await using browser = await launchBrowser();
  const here = busyEndings(GAMES);
  assert.equal(new Set(here).size, GAMES);
  assert.deepEqual(await endingsInBrowser(GAMES, (url) => browser.open(url)), here);
});
