import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Cell } from "../../../game/core/level.ts";
import { encodeShare } from "../../../game/level/share.ts";
import type { LinkLevel } from "../../../game/link/level.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  clearLinkBoard,
  clickLinkCells,
  locateLinkCells,
  readLinkBoard,
} from "../../support/grids/link.ts";
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";
import { pictureAtRest } from "../../support/pictures.ts";
import { startServer } from "../../support/servers/server.ts";

const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name });

/** Waits until a screen reader has been told something. */
async function hear(page: Page, text: string | RegExp): Promise<string> {
  return await page.locator("[aria-live=polite]").filter({ hasText: text }).first().innerText();
}

async function seeLives(page: Page, lives: number): Promise<void> {
  await page.locator(".figures").getByRole("img", { name: new RegExp(`^${lives} li`) }).waitFor();
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function rowsOn(page: Page): Promise<string[]> {
  return (await readLinkBoard(page)).rows;
}

Deno.test("playing Link", async (test) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const desktop = await browser.open(server.url, { lively: true });
  const phone = await browser.open(server.url, {
    phone: true,
    viewport: { width: 360, height: 640 },
  });

  async function start(page: Page, board: string[], fields?: Partial<LinkLevel>): Promise<Page> {
    await page.goto(`${server.url}/#/shared/${await encodeShare(linkLevel(board, fields))}`);
    await button(page, "Start").click();
    await readLinkBoard(page);
    return page;
  }
  const won = (page: Page): Promise<void> =>
    page.getByRole("dialog", { name: "Level complete" }).waitFor();

  await test.step("the first level teaches each shape of path", async () => {
    await desktop.goto(`${server.url}/#/play/link.first-pairs`);
    await button(desktop, "Start").click();
    const lessons: [string, Cell[]][] = [
      ["two marked tiles", [[2, 0], [3, 0]]],
      ["turn a corner", [[1, 1], [2, 2]]],
      ["turn twice", [[0, 0], [5, 0]]],
    ];
    for (const [text, cells] of lessons) {
      await desktop.getByText(text).waitFor();
      await clickLinkCells(desktop, cells);
    }
    await desktop.getByText("Now clear the rest").waitFor();
    await assertAccessible(desktop);
    await clearLinkBoard(desktop);
    await won(desktop);
  });

  await test.step("a refused pair says why, and its second tile becomes the selected one", async () => {
    const page = await start(desktop, ["ABCC", "BAAA"]);
    await clickLinkCells(page, [[1, 0], [0, 0]]);
    await hear(page, "Faces differ. Apple, column 1, row 1, selected.");
    await clickLinkCells(page, [[1, 1]]);
    await hear(page, "Way blocked. Apple, column 2, row 2, selected.");
    await clickLinkCells(page, [[2, 1]]);
    assert.deepEqual(await rowsOn(page), ["ABCC", "B..A"]);
    await page.getByRole("img", { name: "25% cleared" }).waitFor();
  });

  await test.step("no click is lost or misread while tiles slide", async () => {
    await clearLinkBoard(await start(desktop, dealtRows(8, 5), { gravity: "inward", kinds: 8 }));
    await won(desktop);
  });

  await test.step("undo, hint and shuffle cost what they say", async () => {
    const page = await start(desktop, ["ABCD", "ABCD"], { lives: 4, gravity: "left" });
    await clickLinkCells(page, [[0, 0], [0, 1]]);
    await button(page, "Undo").click();
    assert.deepEqual(await rowsOn(page), ["ABCD", "ABCD"]);
    await button(page, "Hint").click();
    await hear(page, /Hint: \w+ at column \d, row 1/);
    await seeLives(page, 3);
    await press(page, "s");
    await seeLives(page, 1);
    for (const name of ["Undo", "Hint", "Shuffle"]) {
      assert.ok(await button(page, name).isDisabled());
    }
    await press(page, "h");
    await hear(page, "That would spend the last life.");
  });

  await test.step("slides and effects leave no trace on the board", async () => {
    const page = await start(desktop, ["ABCDEF", "ABCDEF", "GHGHII", "JJKKLL", "MMNNOO"], {
      gravity: "down",
    });
    await button(page, "Hint").click();
    await hear(page, "Hint:");
    // Three matches in a combo, a blocked pair, and two tiles that differ.
    const cells = [0, 1, 2, 3, 4, 5].map((column): Cell => [column, 4]);
    await clickLinkCells(page, [...cells, [0, 3], [2, 3], [5, 1], [5, 1]]);
    await page.mouse.move(0, 0);
    const played = await pictureAtRest(page, ".link-canvases canvas");
    // A new size has the whole board painted again.
    for (const width of [1200, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await locateLinkCells(page);
    }
    assert.ok(await pictureAtRest(page, ".link-canvases canvas") === played);
  });

  await test.step("a hint is paid for once, even across a reload, and so is a shuffle", async () => {
    const page = await start(desktop, ["ABCD", "ABCD"], { lives: 9 });
    await button(page, "Hint").dblclick({ delay: 60 });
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
    await button(page, "Resume").click();
    await isMarked();
    await press(page, "h", "h");
    assert.equal(await hear(page, "Hint:"), hint);
    await seeLives(page, 8);

    // The second press comes as soon as the first has been paid for.
    await page.evaluate(() => {
      new MutationObserver((_, observer) => {
        observer.disconnect();
        dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
      }).observe(document.querySelector(".figures .lives"), { attributes: true });
    });
    await press(page, "s");
    await hear(page, "shuffled");
    // The worker answers in order, so a second shuffle would be charged before this hint.
    await press(page, "h");
    await hear(page, "Hint:");
    await seeLives(page, 5);
  });

  await test.step("an Undo that would run the clock out is refused, and says why", async () => {
    const page = await browser.open(server.url, { prepare: (page) => page.clock.install() });
    await start(page, ["ABC", "ABC"], { timeLimit: 80, timeBonus: 40 });
    // In steps, since one long jump would pause the game.
    const passHalfTheClock = async () => {
      for (let step = 0; step < 20; step++) await page.clock.fastForward(2000);
    };
    await passHalfTheClock();
    await clickLinkCells(page, [[0, 0], [0, 1]]);
    await passHalfTheClock();
    await button(page, "Undo −40 s").click();
    await hear(page, "the clock would run out");
    assert.deepEqual(await rowsOn(page), [".BC", ".BC"]);
    await page.close();
  });

  await test.step("a lost position gets no hint, and a deadlock gives a choice", async () => {
    const page = await start(desktop, ["ABC", "BAC"], { lives: 4 });
    await press(page, "h");
    await hear(page, "can no longer be cleared");
    await seeLives(page, 4);
    await clickLinkCells(page, [[2, 0], [2, 1]]);
    await page.getByRole("heading", { name: "No moves left" }).waitFor();
    assert.equal(await page.locator(".link-deadlock p").innerText(), "That cost a life.");
    await assertAccessible(page);
    await press(page, "z");
    await clickLinkCells(page, [[2, 0], [2, 1]]);
    await button(page, "Free shuffle").dblclick({ delay: 60 });
    await button(page, "Hint").waitFor();
    await seeLives(page, 2);
    await clearLinkBoard(page);
    await won(page);
  });

  await test.step("no shuffle is offered where none can be cleared", async () => {
    const page = await start(desktop, ["###A", "#A#.", "###."]);
    await page.getByText("No shuffle of these tiles can be cleared.").waitFor();
    assert.equal(await button(page, /shuffle/i).count(), 0);
    await press(page, "g");
    await page.getByRole("dialog", { name: "Game over" }).waitFor();
  });

  await test.step("the limit per move ends the game", async () => {
    await desktop.goto(
      `${server.url}/#/shared/${await encodeShare(linkLevel(["AA"], { moveLimit: 1 }))}`,
    );
    await button(desktop, "Start").click();
    await desktop.getByRole("dialog", { name: "Game over" }).getByText("Too long").waitFor();
  });

  await test.step("it can be won by keyboard and by ear", async () => {
    const page = await start(desktop, ["ABCA", "C#.B"]);
    await press(page, "ArrowRight");
    await hear(page, "Apple, column 1, row 1, open.");
    await press(page, "ArrowDown", "ArrowRight");
    await hear(page, "Wall, column 2, row 2.");
    await press(page, "r");
    await hear(page, "Row 2: Grapes, Wall, Empty, Banana");
    await press(page, "Shift+ArrowRight", "o", "Enter", "f", "Enter");
    await hear(page, "Apple matched, 10 points. 4 tiles left.");
    await press(page, "i");
    await hear(page, "4 tiles left. Lives: 3. Score: 10.");
    await press(page, "o", "Space", "f", "Space", "o", "Enter", "Shift+F", "Enter");
    await won(page);
  });

  await test.step("on a small phone a wide board is turned, fits, and is won by taps", async () => {
    const page = await start(phone, dealtRows(12, 3), { gravity: "inward", kinds: 6 });
    const locate = await locateLinkCells(page);
    assert.equal(locate([0, 0])[0], locate([11, 0])[0]);
    const fits = await page.evaluate(() =>
      [...document.querySelectorAll(".link-table :is(canvas, button)")].every((element) => {
        const { left, right, bottom } = element.getBoundingClientRect();
        return left >= 0 && right <= innerWidth && bottom <= innerHeight;
      })
    );
    assert.ok(fits);
    await clearLinkBoard(page);
    await won(page);
  });

  await test.step("in Spanish at 320 px the bar fits, and the no-move panel covers no tile", async () => {
    const level = linkLevel(["ABC", "BAC"], { gravity: "left", timeLimit: 600, timeBonus: 5 });
    const page = await browser.open(`${server.url}/#/shared/${await encodeShare(level)}`, {
      phone: true,
      locale: "es",
      viewport: { width: 320, height: 568 },
    });
    const strays = () =>
      page.evaluate(() => {
        const board = document.querySelector(".link-board").getBoundingClientRect();
        return [...document.querySelectorAll(".link-bar :is(button, section)")].filter((part) => {
          const { left, right, top } = part.getBoundingClientRect();
          return left < 0 || right > 320 || top < board.bottom ||
            part.scrollWidth > part.clientWidth;
        }).map((part) => part.textContent);
      });
    await page.locator("dialog .primary").click();
    await readLinkBoard(page);
    assert.deepEqual(await strays(), []);
    await clickLinkCells(page, [[2, 0], [2, 1]]);
    await page.getByText("El reloj espera").waitFor();
    assert.deepEqual(await strays(), []);
    await page.close();
  });

  await test.step("on the largest board a tap zooms in, and the next picks the tile under it", async () => {
    const page = await start(phone, dealtRows(64, 64), { kinds: 52 });
    const point = (await locateLinkCells(page))([30, 33]);
    await page.touchscreen.tap(...point);
    await page.touchscreen.tap(...point);
    await hear(page, "column 31, row 34, selected.");
  });

  await test.step("a zoomed board is dragged without picking a tile", async () => {
    const page = await start(desktop, dealtRows(64, 64), { kinds: 52 });
    const [x, y] = (await locateLinkCells(page))([32, 32]);
    for (let presses = 0; presses < 8; presses++) await button(page, "Zoom in").click();
    await page.mouse.click(x, y);
    const column = Number((await hear(page, /column 3\d, row 3\d, selected/)).match(/\d+/)![0]);
    await page.mouse.click(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 3 * 92, y, { steps: 4 });
    await page.mouse.up();
    await hear(page, "No tile is selected.");
    await page.mouse.click(x, y);
    await hear(page, `column ${column + 3}, row`);
  });

  await test.step("quick play deals the board that was ordered", async () => {
    await desktop.goto(`${server.url}/#/games/link`);
    await button(desktop, "Quick play").click();
    await desktop.getByLabel("Size").selectOption({ label: "6 × 4" });
    await desktop.getByLabel("Different faces").selectOption({ label: "4" });
    await desktop.getByLabel("Gravity").selectOption({ label: "Up" });
    await assertAccessible(desktop);
    await desktop.getByRole("dialog").getByRole("button", { name: "Play" }).click();
    await button(desktop, "Start").click();
    const { rows, gravity } = await readLinkBoard(desktop);
    assert.deepEqual([rows.length, new Set(rows.join("")).size, gravity], [4, 4, "up"]);
  });
});
