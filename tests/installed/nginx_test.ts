/** The set-up of docs/hosting.md, behind a real nginx, on plain HTTP under a name of its own. */
import assert from "node:assert/strict";
import { launchBrowser } from "../support/browser.ts";
import {
  dropFiles,
  fetchLevel,
  levelFile,
  postLevel,
  sampleLevel,
  saveLevel,
  setField,
  waitForTitle,
  waitForVerdict,
} from "../support/editor.ts";
import { manualsSetUp, startNginx } from "../support/servers/nginx.ts";
import { enterScore, winLinkLevel } from "../support/player.ts";
import { testWith } from "../support/programs.ts";
import { startServer } from "../support/servers/server.ts";

testWith(["nginx"], "the manual's nginx set-up", async (t, nginx) => {
  await using server = await startServer({ args: ["--proxies", "1", "--rate-limit", "6"] });
  const location = (await manualsSetUp("/linkshot/")).replace("http://127.0.0.1:8000", server.url);
  await using proxy = await startNginx(
    nginx,
    (address) => `server { listen ${address}; ${location} }`,
  );
  const site = `${proxy.url}/linkshot`;

  await t.step("publishes a level, changes it, and takes its score", async () => {
    await using browser = await launchBrowser();
    const page = await browser.open(`${site}/editor/#/new/link`);
    await waitForTitle(page, "Untitled");
    await dropFiles(page, levelFile("Pairs"));
    await waitForTitle(page, "Pairs");
    await waitForVerdict(page);
    const id = await saveLevel(page);
    // After a reload the level's version is the ETag that nginx weakened as it compressed.
    await page.reload();
    await setField(page, "Title", "Behind nginx");
    assert.equal(await saveLevel(page), id);
    assert.equal((await fetchLevel(site, id)).title, "Behind nginx");
    await page.goto(`${site}/#/play/${id}`);
    await winLinkLevel(page);
    await enterScore(page, "Ana");
    await page.getByRole("rowheader", { name: "Ana" }).waitFor();
  });

  await t.step("lets a level of nearly 2 MB through", async () => {
    const id = await postLevel(site, sampleLevel("Large", { notes: "x".repeat(1_900_000) }));
    assert.equal((await fetchLevel(site, id)).title, "Large");
  });

  await t.step("counts a visitor by their own address, whatever they claim", async () => {
    const statuses = [];
    for (let claim = 1; claim <= 7; claim++) {
      const headers = { "Content-Type": "application/json", "X-Forwarded-For": `192.0.2.${claim}` };
      const body = JSON.stringify(sampleLevel(`Level ${claim}`));
      const response = await fetch(`${site}/api/levels`, { method: "POST", headers, body });
      await response.body?.cancel();
      statuses.push(response.status);
    }
    assert.equal(statuses.at(-1), 429);
  });
});
