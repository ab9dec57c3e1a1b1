import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { levelFrom } from "../../game/level/read.ts";
import { encodeShare } from "../../game/level/share.ts";
import { bytesOf, type Files } from "../../server/bundle/project.ts";
import { SERVICE_WORKER, withServiceWorker } from "../../server/bundle/static_site.ts";
import { filesUnder, writeFiles } from "../../server/files.ts";
import { pairsLevel } from "../support/servers/api.ts";
import { launchBrowser } from "../support/browser.ts";
import { builtBy } from "../support/servers/builds.ts";
import {
  button,
  dialog,
  downloadFrom,
  field,
  openShelf,
  saveLevel,
  waitForCards,
} from "../support/editor.ts";
import { serveOtherSite } from "../support/framing.ts";
import { tempFolder } from "../support/folders.ts";
import { enterScore, link, startGame, winLinkLevel } from "../support/player.ts";
import { winRicochet } from "../support/ricochet/ricochet.ts";
import { firstShippedId } from "../support/site.ts";
import { hostStatically } from "../support/servers/static_host.ts";

/** What came after Safari 16.4, Chrome 111 or Firefox 115, and has a name of its own. */
const TOO_NEW =
  /\.(withResolvers|groupBy|fromAsync|(is|to)WellFormed|canParse|isSubsetOf|symmetricDifference|toBase64|fromBase64|checkVisibility|showPopover)\(|AbortSignal\.any|Promise\.try|RegExp\.escape|\.(keys|values|entries)\(\)\.(map|filter|find|some|every|flatMap|toArray|take|reduce|forEach)\(/g;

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
  const first = await builtBy("build");
  await using browser = await launchBrowser();

  await t.step("uses nothing that the oldest supported browsers lack", () => {
    const files = filesUnder(first).filter((path) => /\.(js|css)$/.test(path));
    const read = (path) => Deno.readTextFileSync(join(first, path));
    assert.deepEqual(files.flatMap((path) => read(path).match(TOO_NEW) ?? []), []);
    const styles = files.filter((path) => path.endsWith(".css")).map(read).join("");
    assert.match(styles, /-webkit-user-select/);
    assert.doesNotMatch(styles, /[{};]&/);
  });

  await t.step("tells a browser that is too old so", async () => {
    await using host = hostStatically(first);
    const prepare = (page) => page.addInitScript(() => delete globalThis.CompressionStream);
    const page = await browser.open(host.url, { prepare, serviceWorkers: "block" });
    await page.getByText("This browser is too old").waitFor();
    assert.equal(await page.getByRole("link").count(), 0);
    await page.context().close();
  });

  await t.step("shares no storage with its neighbour, but both have what 1.0 stored", async () => {
    await using host = hostStatically(first);
    const prepare = (page) =>
      page.addInitScript(() => {
        if (location.host) localStorage["linkshot.sound"] ??= '{"version":1,"value":false}';
      });
    const page = await browser.open("about:blank", { prepare, serviceWorkers: "block" });
    const draft = await shareOf(pairsLevel({ title: "Only here" }));
    const soundAt = async (site) => {
      await visit(page, `${site}#/play/${await firstShippedId("link")}`);
      return page.locator(".top-bar button", { hasText: "Sound" }).getAttribute("aria-pressed");
    };
    assert.equal(await soundAt(host.url), "false");
    await startGame(page);
    await button(page, "Sound").click();
    assert.equal(await soundAt(host.url), "true");
    assert.equal(await soundAt(host.neighbour), "false");

    await visit(page, `${host.url}editor/${draft}`);
    await saveLevel(page);
    await visit(page, `${host.neighbour}editor/${draft}`);
    await openShelf(page, "Saved");
    await waitForCards(page, []);
    await page.context().close();
  });

  // Filling a service worker's cache takes long, so the next two steps share one.
  await using host = hostStatically(first);
  const page = await browser.open(`${host.url}editor/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await t.step("keeps the built-in pictures that were found, and no others", async () => {
    assert.doesNotMatch(Deno.readTextFileSync(join(first, "index.html")), /pictures\//);
    assert.match(
      Deno.readTextFileSync(join(first, "licences.txt")),
      /emojibase[^]+UNICODE LICENSE/,
    );
    browser.expectErrors(/ERR_FAILED/);
    const find = async (word) => {
      await visit(page, `${host.url}editor/#/new/link`);
      await button(page, "Words and pictures").click();
      await button(page, "Picture: Face 1").click();
      await page.getByRole("searchbox").fill(word);
    };
    await find("giraffe");
    await button(page, "giraffe").waitFor();
    await host.stop();
    await find("giraffe");
    await button(page, "giraffe").waitFor();
    await page.getByRole("searchbox").fill("pizza");
    await page.getByText("there is no connection").waitFor();
  });

  await t.step(
    "with the network off, plays every game, opens a link, and saves levels and scores",
    async () => {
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
      const room = { game: "ricochet", bounces: 1, objects };
      await visit(page, host.url + await shareOf(room));
      await startGame(page);
      await winRicochet(page, room);
      await dialog(page, "Level complete").waitFor();

      await page.goto(`${host.url}editor${await shareOf(pairsLevel({ title: "Sent to me" }))}`);
      await saveLevel(page);
      await page.goto(`${host.url}#/games/link`);
      await link(page, "Sent to me").waitFor();
      assert.equal(await field(page, "Challenge code").count(), 0);
      await link(page, "Browse levels").click();
      await page.getByRole("heading", { name: "Library" }).waitFor();
      await page.getByRole("searchbox").fill("sent");
      assert.equal(await page.getByLabel("Order").count(), 0);
      await link(page, "Sent to me").click();
      await button(page, "Share").click();
      assert.match(await field(page, "Share link").inputValue(), /#\/shared\//);
      assert.equal(await page.getByText(/Host a challenge|Send its address/).count(), 0);
      const { text } = await downloadFrom(button(page, "Download as a web page"));
      assert.match(text, /<title>Sent to me</);
      await page.keyboard.press("Escape");
      await winLinkLevel(page);
      await page.context().close();
    },
  );

  await t.step("shows another site's frame the game alone, and never the editor", async () => {
    await using host = hostStatically(first);
    await using blog = serveOtherSite();
    const frames = [`#/play/${await firstShippedId("link")}`, "editor/"]
      .map((path) => `<iframe src="${host.url}${path}" width="500" height="600"></iframe>`);
    const page = await browser.open(blog.pageWith(frames.join("")), { serviceWorkers: "block" });
    const [game, editor] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
    await button(game, "Start").waitFor();
    assert.ok(page.frames().some((frame) => frame.url().startsWith(`${host.url}embed/#/play/`)));
    await link(editor, "Open Linkshot in a new tab").waitFor();
    assert.equal(await editor.getByRole("button").count(), 0);
    await page.context().close();
  });

  await t.step("takes up a new release only whole, and an open tab keeps its own", async () => {
    await using host = hostStatically(first);
    const page = await browser.open(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await page.context().newCDPSession(page);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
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

    // The new page is up, but not yet the files that it names.
    host.missing = /assets/;
    assert.doesNotMatch((await scriptOfNewTab())!, /assets\/2\//);

    host.missing = undefined;
    assert.equal(await updateWorker(page), "activated");
    await host.stop();
    assert.match((await scriptOfNewTab())!, /assets\/2\//);
    await page.goto(`${host.url}#/play/${await firstShippedId("blocks")}`);
    await startGame(page);
  });
});
