/** How a game ends: the celebration, the card, and practising the pairs that were missed. */
import assert from "node:assert/strict";
import { assertAccessible, LAN_NAME, launchBrowser } from "../../support/browser.ts";
import { button, dialog, downloadFrom, dropFiles } from "../../support/editor.ts";
import { clearLinkBoard, clickLinkCells, readLinkBoard } from "../../support/grids/link.ts";
import { link, shownScore, startGame, winLinkLevel } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

const PETS = {
  format: 2,
  game: "link",
  title: "Pets",
  timeLimit: 600,
  pairs: [["cat", "猫"], ["dog", "狗"], ["fish", "鱼"], ["bird", "鸟"]],
  board: ["Aa", "Bb", "Cc", "Dd"],
};

/** Takes the dog for a cat and for a fish, then wins. */
async function winWithMisses(page) {
  await clickLinkCells(page, [[0, 0], [1, 1], [0, 2], [1, 1]]);
  await clearLinkBoard(page);
}

/** Gives the way to wait until nothing that the page has asked for is still on its way. */
function watchRequests(page) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  return async () => {
    for (const request of requests) {
      await (await request.response()).finished();
      // A script that has arrived may ask for more.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
}

Deno.test("a game's result", async (t) => {
  await using server = await startServer({ args: ["--public"] });
  await using browser = await launchBrowser();
  browser.expectErrors(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
  await Deno.writeTextFile(`${server.data}/pets.json`, JSON.stringify(PETS));
  const step = (name, url, test, options?) =>
    t.step(name, async () => {
      const page = await browser.open(url, options);
      await using _profile = page.context();
      await test(page, page.locator("dialog.result"));
    });
  const pets = `${server.url}/#/play/pets`;

  await step(
    "is whole from its first frame, and still once it is over",
    pets,
    async (page, result) => {
      await startGame(page);
      const opened = page.evaluate(() =>
        new Promise((resolve) =>
          new MutationObserver(() => {
            const count = document.querySelector(".result .counter[data-count]");
            if (count) resolve([count.dataset.count, count.nextSibling.lastChild.textContent]);
          }).observe(document.body, { childList: true, subtree: true })
        )
      );
      await clearLinkBoard(page);
      const [count, text] = await opened;
      assert.equal(text, await shownScore(page));
      assert.notEqual(count, text);
      await page.keyboard.press("r");
      await result.waitFor({ state: "detached" });

      await winWithMisses(page);
      await page.locator(".result:not(.celebrating)").waitFor();
      assert.equal(await page.locator("[data-count]").count(), 0);
      assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
      await assertAccessible(page);
    },
    { lively: true },
  );

  await step(
    "leads from a pack to its missed pairs, and back",
    server.url,
    async (page, result) => {
      await link(page, "Jugar").waitFor();
      const content = JSON.stringify({ format: 2, title: "Words", levels: [PETS, PETS] });
      await dropFiles(page, { name: "pack.json", content });
      await page.getByRole("heading", { name: "Words" }).waitFor();
      await link(page, "Pets").first().click();
      await button(page, "Empezar").click();
      await winWithMisses(page);
      await result.waitFor();
      const rows = await result.getByRole("listitem").allTextContents();
      assert.deepEqual(rows, ["dog狗×2", "cat猫×1", "fish鱼×1"]);
      assert.equal(await result.evaluate((box) => box.scrollHeight - box.clientHeight), 0);
      assert.equal(await page.locator(".celebrating").count(), 0);

      await button(result, "Jugar solo estas").click();
      await page.getByText("Parejas falladas").waitFor();
      const board = await readLinkBoard(page);
      assert.equal(new Set(board.rows.join("").match(/[A-Z]/g)).size, 3);
      await page.reload();
      await button(page, "Reanudar").click();
      assert.deepEqual(await readLinkBoard(page), board);
      await clearLinkBoard(page);
      await link(result, "Siguiente nivel").waitFor();
      await button(result, "Volver al resultado").click();
      await button(result, "Jugar solo estas").click();
      await page.getByText("Parejas falladas").waitFor();
      await button(page, "Niveles").click();
      await page.getByRole("heading", { name: "Words" }).waitFor();
    },
    { phone: true, locale: "es", viewport: { width: 320, height: 568 } },
  );

  await step("stays in its playtest", `${server.url}/editor/#/level/pets`, async (page, result) => {
    await button(page, "Playtest").click();
    await winWithMisses(page);
    await button(result, "Watch replay").click();
    await button(page, "Save replay").waitFor();
    await page.goBack();
    await button(result, "Play just these").click();
    await page.getByText("Missed pairs").waitFor();
    await button(page, "Back to editor").click();
    await button(page, "Playtest").click();
    assert.deepEqual((await readLinkBoard(page)).rows, PETS.board);
    await page.goBack();
    await button(page, "Playtest").waitFor();
  });

  const onLan = pets.replace("127.0.0.1", LAN_NAME);
  await step("has a card on plain HTTP, with the network gone", onLan, async (page, result) => {
    const whenQuiet = watchRequests(page);
    await startGame(page);
    await clickLinkCells(page, [[0, 0], [1, 0]]);
    await page.waitForFunction(() => document.querySelector("link[href*=later]")?.sheet);
    await whenQuiet();
    await page.context().setOffline(true);
    await clearLinkBoard(page);
    await button(result, "Share").click();
    const card = dialog(page, "Result card");
    const summary = `Pets in Linkshot. Score: ${await shownScore(page)} ★★★`;
    await card.getByRole("img", { name: summary }).waitFor();
    assert.equal(await button(card, "Share").count(), 0);
    const nameless = await downloadFrom(button(card, "Download"));
    assert.deepEqual([nameless.name, nameless.text.slice(1, 4)], ["pets.png", "PNG"]);

    await button(card, "Copy").click();
    await card.getByText(/^Copied/).waitFor();
    const name = card.getByRole("textbox", { name: "Your name" });
    await name.fill("Mei");
    assert.notEqual((await downloadFrom(button(card, "Download"))).text, nameless.text);
    const pasted = page.evaluate(() =>
      new Promise((resolve) =>
        addEventListener("paste", (event) => resolve(event.clipboardData.getData("text")), true)
      )
    );
    await name.press("ControlOrMeta+v");
    assert.equal(await pasted, `${summary}\n${onLan}`);
  });

  await step("hands its card to the share sheet and the clipboard", pets, async (page) => {
    await page.evaluate(() =>
      Object.assign(navigator, { canShare: () => true, share: (data) => globalThis.shared = data })
    );
    await winLinkLevel(page);
    await page.keyboard.press("s");
    await dialog(page, "Result card").getByRole("img", { name: /^Pets/ }).waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => globalThis.shared?.files[0].type === "image/png");
    await page.keyboard.press("c");
    await page.getByText("Copied. Paste it into a message.").waitFor();
    const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
    assert.deepEqual(types, ["image/png"]);
    await page.keyboard.press("Escape");
    await dialog(page, "Level complete").waitFor();
  }, { permissions: ["clipboard-read", "clipboard-write"] });

  await step("is told even if its dialog never arrived", pets, async (page) => {
    const result = await winLinkLevel(page);
    await result.getByText(`Score ${await shownScore(page)}`).waitFor();
    await button(result, "Play again").click();
    await result.waitFor({ state: "detached" });
  }, { prepare: (page) => page.route("**/later-*.css", (route) => route.abort()) });

  await Deno.writeTextFile(`${server.data}/brief.json`, JSON.stringify({ ...PETS, timeLimit: 1 }));
  const brief = `${server.url}/#/play/brief`;
  await step("offers a game without the clock that ran out", brief, async (page, result) => {
    await startGame(page);
    await result.getByText("Good try!").waitFor();
    await button(result, "Try without the clock").click();
    await clearLinkBoard(page);
    await result.getByText(/stay off the score tables/).waitFor();
  });
});
