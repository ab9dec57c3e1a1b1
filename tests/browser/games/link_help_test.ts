/** Link's undo, hint and shuffle, and the choice that a deadlock gives. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { pressKeys } from "../../support/grids/blocks_page.ts";
import { clearLinkBoard, clickLinkCells } from "../../support/grids/link.ts";
import { buttonWith, hear, playBoard, rowsOn, waitForWin } from "../../support/grids/link_page.ts";
import { passPlayTime } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

async function seeLives(page: Page, lives: number): Promise<void> {
  await page.locator(".figures").getByRole("img", { name: new RegExp(`^${lives} li`) }).waitFor();
}

Deno.test("help in Link", async (test) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const desktop = await browser.open(server.url, { lively: true });

  await test.step("undo, hint and shuffle cost what they say", async () => {
    const page = await playBoard(desktop, ["ABCD", "ABCD"], { lives: 4, gravity: "left" });
    await clickLinkCells(page, [[0, 0], [0, 1]]);
    await buttonWith(page, "Undo").click();
    assert.deepEqual(await rowsOn(page), ["ABCD", "ABCD"]);
    await buttonWith(page, "Hint").click();
    await hear(page, /Hint: \w+ at column \d, row 1/);
    await seeLives(page, 3);
    await pressKeys(page, "s");
    await seeLives(page, 1);
    for (const name of ["Undo", "Hint", "Shuffle"]) {
      assert.ok(await buttonWith(page, name).isDisabled());
    }
    await pressKeys(page, "h");
    await hear(page, "That would spend the last life.");
  });

  await test.step("a hint is paid for once, even across a reload, and so is a shuffle", async () => {
    const page = await playBoard(desktop, ["ABCD", "ABCD"], { lives: 9 });
    await buttonWith(page, "Hint").dblclick({ delay: 60 });
    const hint = await hear(page, "Hint:");
    const isMarked = () =>
      page.waitForFunction(
        () => {
          const canvas = document.querySelector(".link-canvases > :last-child");
          const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
          copy.drawImage(canvas, 0, 0);
          const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
          const good = getComputedStyle(canvas).getPropertyValue("--good").trim();
          const [red, green, blue] = [1, 3, 5].map((at) => parseInt(good.slice(at, at + 2), 16));
          return new Uint32Array(data.buffer).includes(
            new Uint32Array(new Uint8Array([red, green, blue, 255]).buffer)[0],
          );
        },
        undefined,
        { polling: 100 },
      );
    await page.reload();
    await buttonWith(page, "Resume").click();
    await isMarked();
    await pressKeys(page, "h h");
    assert.equal(await hear(page, "Hint:"), hint);
    await seeLives(page, 8);

    // The second press comes as soon as the first has been paid for.
    await page.evaluate(() => {
      new MutationObserver((_, observer) => {
        observer.disconnect();
        dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
      }).observe(document.querySelector(".figures .lives"), { attributes: true });
    });
    await pressKeys(page, "s");
    await hear(page, "shuffled");
    // The worker answers in order, so a second shuffle would be charged before this hint.
    await pressKeys(page, "h");
    await hear(page, "Hint:");
    await seeLives(page, 5);
  });

  await test.step("an Undo that would run the clock out is refused, and says why", async () => {
    const page = await browser.open(server.url, { prepare: (page) => page.clock.install() });
    await playBoard(page, ["ABC", "ABC"], { timeLimit: 80, timeBonus: 40 });
    await passPlayTime(page, 40);
    await clickLinkCells(page, [[0, 0], [0, 1]]);
    await passPlayTime(page, 40);
    await buttonWith(page, "Undo −40 s").click();
    await hear(page, "the clock would run out");
    assert.deepEqual(await rowsOn(page), [".BC", ".BC"]);
    await page.close();
  });

  await test.step("a lost position gets no hint, and a deadlock gives a choice", async () => {
    const page = await playBoard(desktop, ["ABC", "BAC"], { lives: 4 });
    await pressKeys(page, "h");
    await hear(page, "can no longer be cleared");
    await seeLives(page, 4);
    await clickLinkCells(page, [[2, 0], [2, 1]]);
    await page.getByRole("heading", { name: "No moves left" }).waitFor();
    assert.equal(await page.locator(".link-deadlock p").innerText(), "That cost a life.");
    await assertAccessible(page);
    await pressKeys(page, "z");
    await clickLinkCells(page, [[2, 0], [2, 1]]);
    await buttonWith(page, "Free shuffle").dblclick({ delay: 60 });
    await buttonWith(page, "Hint").waitFor();
    await seeLives(page, 2);
    await clearLinkBoard(page);
    await waitForWin(page);
  });

  await test.step("no shuffle is offered where none can be cleared", async () => {
    const page = await playBoard(desktop, ["###A", "#A#.", "###."]);
    await page.getByText("No shuffle of these tiles can be cleared.").waitFor();
    assert.equal(await buttonWith(page, /shuffle/i).count(), 0);
    await pressKeys(page, "g");
    await page.getByRole("dialog", { name: "Game over" }).waitFor();
  });
});
