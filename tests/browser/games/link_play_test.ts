/** Link's board, by mouse, keyboard and finger. */
import assert from "node:assert/strict";
import type { Cell } from "../../../game/core/level.ts";
import { encodeShare } from "../../../game/level/share.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { pressKeys } from "../../support/grids/blocks_page.ts";
import {
  clearLinkBoard,
  clickLinkCells,
  locateLinkCells,
  readLinkBoard,
} from "../../support/grids/link.ts";
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";
import { buttonWith, hear, playBoard, rowsOn, waitForWin } from "../../support/grids/link_page.ts";
import { pictureAtRest } from "../../support/pictures.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("playing Link", async (test) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const desktop = await browser.open(server.url, { lively: true });
  const phone = await browser.open(server.url, {
    phone: true,
    viewport: { width: 360, height: 640 },
  });

  await test.step("the first level teaches each shape of path", async () => {
    await desktop.goto(`${server.url}/#/play/link.first-pairs`);
    await buttonWith(desktop, "Start").click();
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
    await waitForWin(desktop);
  });

  await test.step("a refused pair says why, and its second tile becomes the selected one", async () => {
    const page = await playBoard(desktop, ["ABCC", "BAAA"]);
    await clickLinkCells(page, [[1, 0], [0, 0]]);
    await hear(page, "Faces differ. Apple, column 1, row 1, selected.");
    await clickLinkCells(page, [[1, 1]]);
    await hear(page, "Way blocked. Apple, column 2, row 2, selected.");
    await clickLinkCells(page, [[2, 1]]);
    assert.deepEqual(await rowsOn(page), ["ABCC", "B..A"]);
    await page.getByRole("img", { name: "25% cleared" }).waitFor();
  });

  await test.step("no click is lost or misread while tiles slide", async () => {
    await clearLinkBoard(
      await playBoard(desktop, dealtRows(8, 5), { gravity: "inward", kinds: 8 }),
    );
    await waitForWin(desktop);
  });

  await test.step("slides and effects leave no trace on the board", async () => {
    const page = await playBoard(desktop, ["ABCDEF", "ABCDEF", "GHGHII", "JJKKLL", "MMNNOO"], {
      gravity: "down",
    });
    await buttonWith(page, "Hint").click();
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

  await test.step("the limit per move ends the game", async () => {
    await desktop.goto(
      `${server.url}/#/shared/${await encodeShare(linkLevel(["AA"], { moveLimit: 1 }))}`,
    );
    await buttonWith(desktop, "Start").click();
    await desktop.getByRole("dialog", { name: "Game over" }).getByText("Too long").waitFor();
  });

  await test.step("it can be won by keyboard and by ear", async () => {
    const page = await playBoard(desktop, ["ABCA", "C#.B"]);
    await pressKeys(page, "ArrowRight");
    await hear(page, "Apple, column 1, row 1, open.");
    await pressKeys(page, "ArrowDown ArrowRight");
    await hear(page, "Wall, column 2, row 2.");
    await pressKeys(page, "r");
    await hear(page, "Row 2: Grapes, Wall, Empty, Banana");
    await pressKeys(page, "Shift+ArrowRight o Enter f Enter");
    await hear(page, "Apple matched, 10 points. 4 tiles left.");
    await pressKeys(page, "i");
    await hear(page, "4 tiles left. Lives: 3. Score: 10.");
    await pressKeys(page, "o Space f Space o Enter Shift+F Enter");
    await waitForWin(page);
  });

  await test.step("on a small phone a wide board is turned, fits, and is won by taps", async () => {
    const page = await playBoard(phone, dealtRows(12, 3), { gravity: "inward", kinds: 6 });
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
    await waitForWin(page);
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
    const page = await playBoard(phone, dealtRows(64, 64), { kinds: 52 });
    const point = (await locateLinkCells(page))([30, 33]);
    await page.touchscreen.tap(...point);
    await page.touchscreen.tap(...point);
    await hear(page, "column 31, row 34, selected.");
  });

  await test.step("a zoomed board is dragged without picking a tile", async () => {
    const page = await playBoard(desktop, dealtRows(64, 64), { kinds: 52 });
    const [x, y] = (await locateLinkCells(page))([32, 32]);
    for (let presses = 0; presses < 8; presses++) await buttonWith(page, "Zoom in").click();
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
    await buttonWith(desktop, "Quick play").click();
    await desktop.getByLabel("Size").selectOption({ label: "6 × 4" });
    await desktop.getByLabel("Different faces").selectOption({ label: "4" });
    await desktop.getByLabel("Gravity").selectOption({ label: "Up" });
    await assertAccessible(desktop);
    await desktop.getByRole("dialog").getByRole("button", { name: "Play" }).click();
    await buttonWith(desktop, "Start").click();
    const { rows, gravity } = await readLinkBoard(desktop);
    assert.deepEqual([rows.length, new Set(rows.join("")).size, gravity], [4, 4, "up"]);
  });
});
