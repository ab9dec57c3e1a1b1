import assert from "node:assert/strict";
import { encodeShare } from "../../../game/level/share.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { clearLinkBoard, clickLinkCells, readLinkBoard } from "../../support/grids/link.ts";
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";
import { startGame } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

/** The head of a PNG of 16 × 16, and nothing that a browser could decode. */
const DAMAGED = `data:image/png;base64,${
  btoa("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10")
}`;

/** Keeps each text that is painted on a tile, with its size in CSS pixels. */
function noteTexts() {
  const pens = OffscreenCanvasRenderingContext2D.prototype;
  const { fillText } = pens;
  globalThis.painted = {};
  pens.fillText = function (text, ...rest) {
    const pixels = parseFloat(/[\d.]+px/.exec(this.font)[0]);
    globalThis.painted[text] = pixels * this.getTransform().d / devicePixelRatio;
    fillText.call(this, text, ...rest);
  };
}

Deno.test("playing Link with words, ice and free help", async (test) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open("about:blank", {
    phone: true,
    lively: true,
    viewport: { width: 360, height: 640 },
    prepare: (page) => page.addInitScript(noteTexts),
  });
  async function start(board, fields) {
    const level = linkLevel(board, { format: 2, ...fields });
    await page.goto(`${server.url}/#/shared/${await encodeShare(level)}`);
    await startGame(page);
    await readLinkBoard(page);
  }
  const hear = (text) =>
    page.locator("[aria-live=polite]").filter({ hasText: text }).first().waitFor();
  const lesson = (text) => page.locator(".link-lesson").filter({ hasText: text }).waitFor();
  const won = () => page.getByRole("dialog", { name: "Level complete" }).waitFor();
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }

  await test.step("a miss, one side twice, a blocked pair and a match each get their answer", async () => {
    const pairs = [["cat", "猫"], ["dog", "狗"], ["fish", "鱼"]];
    await start(["ABbC", "baBc"], { pairs, hints: 2 });
    await lesson("with its partner");
    await assertAccessible(page);
    await page.getByRole("button", { name: "Hint 2 free" }).click();
    await hear(/Hint: \w+ at .*, and . at/);
    await clickLinkCells(page, [[0, 0], [0, 1]]);
    await hear("cat and 狗 are not a pair.");
    await press("h");
    await hear("Hint:");
    await clickLinkCells(page, [[1, 0], [0, 0]]);
    await hear(/Same side.* cat \(side 1\), column 1, row 1, selected/);
    await press("f");
    await hear("猫 (side 2), column 2, row 2");
    await press("Enter");
    await hear("Right pair, but the way is blocked");
    const sides = page.locator(".link-sides.match").filter({ hasText: "fish鱼" }).waitFor();
    await clickLinkCells(page, [[1, 1], [3, 1], [3, 0]]);
    await sides;
    await page.getByRole("button", { name: "Hint 1 free" }).waitFor();
    await page.getByRole("img", { name: /^3 li/ }).waitFor();
  });

  await test.step("ice and a brittle wall are taught once, give way, and come back", async () => {
    const level = [["AAB", "%CC", "..B"], { covers: ["..*"] }];
    await start(...level);
    await lesson("Ice thaws");
    await clickLinkCells(page, [[2, 0]]);
    await hear("Banana under ice, column 3, row 1. Ice thaws when");
    await clickLinkCells(page, [[0, 0], [1, 0]]);
    await hear("Ice thawed at column 3, row 1. A wall broke at column 1, row 2.");
    await press("z");
    await hear("Ice is back at column 3, row 1. A wall is back at column 1, row 2.");
    await clearLinkBoard(page);
    await won();
    await start(level[0], { ...level[1], title: "Again" });
    assert.equal(await page.locator(".link-lesson").count(), 0);
  });

  await test.step("words stay readable on a board that must be dragged, and it can be won", async () => {
    const pairs = [["butterfly", "مرحبا بالعالم"], [{ text: "Łódź", picture: DAMAGED }, "图书馆"]];
    await page.evaluate(() => globalThis.painted = {});
    await start(dealtRows(6, 2), { pairs, gravity: "down" });
    await lesson("Drag the board");
    await clearLinkBoard(page);
    const painted = await page.evaluate(() => globalThis.painted);
    await won();
    for (const text of ["butterfly", "Łódź", "图书馆"]) assert.ok(painted[text] >= 13.9, text);
  });
});
