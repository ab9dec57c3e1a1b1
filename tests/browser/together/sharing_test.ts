import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { levelFrom } from "../../../game/level/read.ts";
import { encodeShare } from "../../../game/level/share.ts";
import { publish } from "../../support/servers/api.ts";
import { assertAccessible, LAN_NAME, launchBrowser } from "../../support/browser.ts";
import { runDeno, runTask } from "../../support/deno.ts";
import { button, dialog, downloadFrom, field } from "../../support/editor.ts";
import { tempFolder } from "../../support/folders.ts";
import { serveOtherSite } from "../../support/framing.ts";
import { clearLinkBoard, readLinkBoard } from "../../support/grids/link.ts";
import { link, startGame, winLinkLevel } from "../../support/player.ts";
import { winRicochet } from "../../support/ricochet/ricochet.ts";
import { startServer } from "../../support/servers/server.ts";

const TITLE = `</title></script><!--"'&<script>document.body.remove()</script> 猫 %23 $&`;
const DEALT = { game: "link", title: "Dealt", board: ["????", "????"], kinds: 4 };
const WELL = { game: "blocks", title: TITLE, size: [4, 8], pieces: "I", lines: 1 };
const ROOM = {
  game: "ricochet",
  title: "Room",
  bounces: 1,
  objects: [{ type: "hero", x: 3, y: 0.9 }, { type: "bandit", x: 6, y: 0.9 }],
};

const shareOf = async (json) => `#/shared/${await encodeShare((await levelFrom(json)).level)}`;

async function giveName(page, name) {
  await field(page, "Your name").last().fill(name);
  await page.keyboard.press("Enter");
}

async function dareFrom(page, name) {
  await button(page, "Challenge a friend").click();
  await giveName(page, name);
  return await field(page, "Share link").inputValue();
}

async function giveUp(page) {
  await button(page, "Pause").click();
  await button(page, "End game").click();
}

Deno.test("sharing", async (t) => {
  await using server = await startServer({ args: ["--public"] });
  await using browser = await launchBrowser();
  await using folder = await tempFolder();
  const lan = server.url.replace("127.0.0.1", LAN_NAME);
  const { id } = await publish(server, DEALT);

  async function openFromDisk(html) {
    const path = join(folder.path, `${crypto.randomUUID()}.html`);
    await Deno.writeTextFile(path, html);
    return await browser.open(pathToFileURL(path).href, { offline: true });
  }

  await t.step(
    "a server keeps a dare: the friend gets the deal, the sender the result",
    async () => {
      const prepare = (page) =>
        page.addInitScript("navigator.share = async (data) => globalThis.sent = data");
      const ana = await browser.open(`${lan}/#/play/${id}`, { prepare });
      await startGame(ana);
      const { rows } = await readLinkBoard(ana);
      await giveUp(ana);
      const url = await dareFrom(ana, "Ana");
      assert.match(url, /#\/join\/\w{6}$/);
      await button(ana, "Send…").click();
      assert.equal(await ana.evaluate("sent.url"), url);

      const ben = await browser.open(url, { phone: true });
      await ben.getByText("Ana challenges you").waitFor();
      await giveName(ben, "Ben");
      await startGame(ben);
      assert.deepEqual((await readLinkBoard(ben)).rows, rows);
      const [bar, board] = [".race-bar", ".board-area"].map((it) => ben.locator(it).boundingBox());
      assert.ok((await bar).y + (await bar).height <= (await board).y);
      await clearLinkBoard(ben);
      await ben.getByText("You beat Ana!").waitFor();
      await link(ana, "See how friends did").click();
      await ana.getByRole("rowheader", { name: "Ben" }).first().waitFor();
      await Promise.all([ana, ben].map((page) => page.context().close()));
    },
  );

  await t.step(
    "a link holds a dare where others cannot reach the server, and comes back",
    async () => {
      const page = await browser.open(`${server.url}/${await shareOf(DEALT)}`);
      await winLinkLevel(page);
      const url = await dareFrom(page, "Ana");
      assert.match(url, /#\/dare\//);

      await page.goto(url);
      await startGame(page);
      await giveUp(page);
      await page.reload();
      await page.getByText("Ana wins").waitFor();
      await button(page, "Send back the result").click();
      await giveName(page, "Ben");
      await page.goto(await field(page, "Share link").inputValue());
      await page.getByRole("heading", { name: "Ana wins", level: 2 }).waitFor();
      await assertAccessible(page);
      await link(page, "Race Ben").click();
      await page.getByText("Ben challenges you").waitFor();
      await page.context().close();
    },
  );

  await t.step("a game that is too large for a link says so, and offers a web page", async () => {
    // The reader keeps what it does not know, and noise does not compress.
    const noise = Array.from({ length: 4000 }, () => crypto.randomUUID()).join("");
    const large = await publish(server, { ...DEALT, noise });
    const page = await browser.open(`${server.url}/#/play/${large.id}`);
    await startGame(page);
    await giveUp(page);
    await button(page, "Challenge a friend").click();
    await giveName(page, "Ana");
    await page.getByText(/too large for a link/).waitFor();
    const { text: html } = await downloadFrom(button(page, "Download as a web page"));
    await page.context().close();

    const saved = await openFromDisk(html);
    await saved.getByText("Ana challenges you").waitFor();
    await saved.context().close();
  });

  await t.step("only /embed/ plays in another site, which hears how the game ended", async () => {
    await using blog = serveOtherSite();
    const page = await browser.open(`${server.url}/${await shareOf(WELL)}`);
    await button(page, "Share").click();
    await button(page, /^Put it on your own site/).click();
    const code = await field(page, "Embed code").inputValue();
    await assertAccessible(page);

    await page.addInitScript(() => {
      if (self === top) return;
      const blocked = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(self, name, { get: blocked });
      }
    });
    await page.goto(blog.pageWith(`<p style="height: 200vh"></p>${code}`));
    assert.equal(await page.locator("iframe").getAttribute("title"), TITLE);
    const frame = page.frameLocator("iframe");
    await button(frame, "Start").waitFor();
    assert.equal(await page.evaluate("document.activeElement.tagName"), "BODY");
    // A frame that is out of sight draws nothing, so its button would never be seen to hold still.
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await button(frame, "Start").click();
    await button(frame, "Pause").waitFor();
    await page.keyboard.press("Space");
    const result = frame.getByRole("dialog", { name: "Level complete" });
    await result.waitFor();
    assert.equal(await result.getByText(/Level list|Challenge a friend/).count(), 0);
    const [{ score, time, ...heard }, ...more] = await page.evaluate("heard");
    assert.deepEqual([heard, more], [{ type: "linkshot:finished", outcome: "won" }, []]);
    assert.ok(score > 0 && time >= 0);
    await page.context().close();

    for (const path of ["/", "/editor/", "/embed/"]) {
      const { headers } = await fetch(server.url + path, { method: "HEAD" });
      const policy = headers.get("Content-Security-Policy");
      const forbids = [headers.has("X-Frame-Options"), policy.includes("frame-ancestors")];
      assert.deepEqual(forbids, Array(2).fill(path !== "/embed/"), path);
    }
  });

  await t.step("/embed/ reads nothing that the other pages have stored", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        const { getItem } = Storage.prototype;
        globalThis.read = [];
        Storage.prototype.getItem = function (key) {
          globalThis.read.push(key);
          return getItem.call(this, key);
        };
      });
    const page = await browser.open(`${server.url}/embed/#/play/${id}`, { prepare });
    await winLinkLevel(page);
    const read = await page.evaluate("read");
    assert.ok(read.length > 0);
    assert.deepEqual(read.filter((key) => !key.startsWith("embed/") || /Keys|Token/.test(key)), []);
    await page.context().close();
  });

  await t.step("an exported page holds its own game alone, and its title stays text", async () => {
    const path = join(folder.path, "well.json");
    await Deno.writeTextFile(path, JSON.stringify(WELL));
    const html = await runTask(["-q", "cli", "export", path]);
    for (const other of ["ricochet-room", "link-rows"]) {
      assert.ok(!/<script type="importmap">.*/.exec(html)[0].includes(other), other);
    }
    assert.ok(html.length < 800_000, String(html.length));
    const page = await openFromDisk(html);
    await dialog(page, TITLE).waitFor();
    await startGame(page);
    await button(page, "Pause").waitFor();
    await page.keyboard.press("Space");
    await dialog(page, "Level complete").waitFor();
    await page.context().close();

    await Deno.writeTextFile(path, JSON.stringify({ game: "link", board: ["AB"] }));
    const { code, stdout } = await runDeno(["task", "-q", "cli", "export", path]);
    assert.deepEqual([code, stdout], [1, ""]);
  });

  await t.step("an exported pack plays from disk, with places, pictures and physics", async () => {
    const path = join(folder.path, "pack.json");
    const levels = [{ ...DEALT, theme: "reef", tiles: "sea" }, ROOM];
    await Deno.writeTextFile(path, JSON.stringify({ title: TITLE, levels }));
    const page = await openFromDisk(await runTask(["-q", "cli", "export", path]));
    await page.getByRole("heading", { name: TITLE }).waitFor();
    await link(page, "Dealt").click();
    await link(await winLinkLevel(page), "Next level").click();
    await startGame(page);
    await winRicochet(page, ROOM);
    await button(dialog(page, "Level complete"), "Level list").click();
    await page.getByRole("img", { name: "6 stars" }).waitFor();
    await page.context().close();
  });
});
