/** The set-up of docs/hosting.md, behind a real nginx, on plain HTTP under a name of its own. */
import assert from "node:assert/strict";
import { join } from "node:path";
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
import { tempFolder } from "../support/folders.ts";
import { enterScore, winLinkLevel } from "../support/player.ts";
import { eventually, freePort, startProgram, testWith } from "../support/programs.ts";
import { ROOT, startServer } from "../support/server.ts";

testWith(["nginx"], "the manual's nginx set-up", async (t, nginx) => {
  const manual = await Deno.readTextFile(join(ROOT, "docs/hosting.md"));
  const [, location] = manual.match(/```nginx\n(.*?)```/s)!;
  await using server = await startServer({ args: ["--proxies", "1", "--rate-limit", "6"] });
  await using folder = await tempFolder();
  // As root, nginx's workers are another user, who must be able to reach their temporary files.
  await Deno.chmod(folder.path, 0o755);
  const port = freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  await Deno.writeTextFile(
    join(folder.path, "nginx.conf"),
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      gzip on; gzip_types application/json; gzip_min_length 1;
      server { listen 127.0.0.1:${port}; ${location.replace("http://127.0.0.1:8000", server.url)} }
    }`,
  );
  const args = ["-p", folder.path, "-c", "nginx.conf", "-e", "stderr"];
  await using _proxy = startProgram(nginx, { args, stderr: "inherit" });
  const site = `http://127.0.0.1:${port}/linkshot`;
  await eventually(
    "nginx",
    async () => (await (await fetch(`${site}/`)).text()).includes("Linkshot"),
  );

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
