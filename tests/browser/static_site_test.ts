import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { levelFrom } from "../../game/level/read.ts";
import { encodeShare } from "../../game/level/share.ts";
import { bytesOf, type Files } from "../../server/bundle/project.ts";
import { SERVICE_WORKER, withServiceWorker } from "../../server/bundle/static_site.ts";
import { filesUnder, writeFiles } from "../../server/files.ts";
import { pairsLevel } from "../support/api.ts";
import { launchBrowser } from "../support/browser.ts";
import { runTask } from "../support/deno.ts";
import { dialog, saveLevel } from "../support/editor.ts";
import { tempFolder } from "../support/folders.ts";
import { enterScore, link, startGame, winLinkLevel } from "../support/player.ts";
import { winRicochet } from "../support/ricochet.ts";
import { firstShippedId } from "../support/site.ts";
import { hostStatically } from "../support/static_host.ts";

async function visit(page: Page, url: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(url);
}

async function shareOf(json: unknown): Promise<string> {
  return `#/shared/${await encodeShare((await levelFrom(json)).level)}`;
}

/** Asks for the service worker again, and tells what became of the new one. */
function updateWorker(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active!;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.onstatechange = resolve);
    }
    return worker.state;
  });
}

/** The same site as a later release, with a page that differs and every asset renamed. */
function laterRelease(folder: string): Promise<Files> {
  const rename = (text: string): string => text.replaceAll("assets/", "assets/2/");
  const paths = filesUnder(folder).filter((path) => path !== SERVICE_WORKER);
  return withServiceWorker(
    new Map(paths.map((path) => {
      const bytes = Deno.readFileSync(join(folder, path));
      return [
        rename(path),
        path.endsWith(".html") ? bytesOf(rename(new TextDecoder().decode(bytes))) : bytes,
      ];
    })),
  );
}

Deno.test("the static site, on a sub-path", async (t) => {
  await using folder = await tempFolder();
  const first = join(folder.path, "first");
  await runTask(["build", "--out", first]);
  await using browser = await launchBrowser();

  await t.step(
    "with the network off, plays every game, opens a link, and saves levels and scores",
    async () => {
      await using host = hostStatically(first);
      const page = await browser.open(host.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const session = await page.context().newCDPSession(page);
      assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
      await host.stop();

      await visit(page, `${host.url}#/play/${await firstShippedId("link")}`);
      await winLinkLevel(page);
      await enterScore(page, "Ana");
      await page.getByRole("rowheader", { name: "Ana" }).waitFor();

      const well = { game: "blocks", size: [4, 8], pieces: "I", lines: 1 };
      await visit(page, host.url + await shareOf(well));
      await startGame(page);
      await page.getByRole("button", { name: "Pause" }).waitFor();
      await page.keyboard.press("Space");
      await dialog(page, "Level complete").waitFor();

      const objects = [{ type: "hero", x: 3, y: 0.9 }, { type: "bandit", x: 6, y: 0.9 }];
      const room = { game: "ricochet", objects };
      await visit(page, host.url + await shareOf(room));
      await startGame(page);
      await winRicochet(page, room);
      await dialog(page, "Level complete").waitFor();

      await page.goto(`${host.url}editor/${await shareOf(pairsLevel({ title: "Sent to me" }))}`);
      await saveLevel(page);
      await page.goto(`${host.url}#/games/link`);
      await link(page, "Sent to me").click();
      await winLinkLevel(page);
      await page.context().close();
    },
  );

  await t.step("takes up a new release only whole, and an open tab keeps its own", async () => {
    await using host = hostStatically(first);
    const page = await browser.open(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const scriptOfNewTab = async (): Promise<string | null> => {
      const tab = await page.context().newPage();
      await tab.goto(host.url);
      await tab.getByRole("heading", { level: 2 }).first().waitFor();
      const script = await tab.locator("script[type=module]").getAttribute("src");
      await tab.close();
      return script;
    };

    host.folder = join(folder.path, "second");
    await writeFiles(host.folder, await laterRelease(first));
    host.missing = /faces|index\.html/;
    assert.equal(await updateWorker(page), "redundant");
    assert.doesNotMatch((await scriptOfNewTab())!, /assets\/2\//);

    host.missing = undefined;
    assert.equal(await updateWorker(page), "activated");
    await host.stop();
    assert.match((await scriptOfNewTab())!, /assets\/2\//);
    await page.goto(`${host.url}#/play/${await firstShippedId("blocks")}`);
    await startGame(page);
  });
});
