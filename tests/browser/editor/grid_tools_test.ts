import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Cell } from "../../../game/core/level.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { downloadedLevel, pasteText, setField } from "../../support/editor.ts";
import {
  boardSize,
  cellPlacer,
  choose,
  copyText,
  dragCells,
  nextFrame,
  press,
  readBoard,
  startBoard,
} from "../../support/grids/grid.ts";
import { pictureAtRest, waitForPicture } from "../../support/pictures.ts";
import { startServer } from "../../support/servers/server.ts";

const BOARD = ".surface-area canvas:not(:last-child)";
const BLANK = ["......", "......", "......", "......"];

Deno.test("the cell tools, by mouse", async (test) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/editor/`);
  const step = (name: string, board: string[], run: () => Promise<void>): Promise<boolean> =>
    test.step(name, async () => {
      await startBoard(page, board);
      await run();
    });
  const assertBoard = async (rows: string[]): Promise<void> =>
    assert.deepEqual(await readBoard(page), rows);

  await step("a fast drag leaves no gaps and is one undo step", BLANK, async () => {
    await dragCells(page, [[0, 0], [5, 0], [2, 3]]);
    await assertBoard(["??????", "....?.", "...?..", "..?..."]);
    assert.match(await page.locator(".readout").innerText(), /9 tiles/);
    await press(page, "Control+z");
    await assertBoard(BLANK);
  });

  await step("the eraser and the right button erase", ["????", "????"], async () => {
    await dragCells(page, [[0, 0], [2, 0]], "right");
    await choose(page, "Eraser");
    await dragCells(page, [[3, 1]]);
    await assertBoard(["...?", "???."]);
  });

  await step("shapes and fill", [...BLANK, "......"], async () => {
    await choose(page, "Wall");
    await choose(page, "Ellipse");
    await page.getByRole("button", { name: "Outline" }).click();
    await dragCells(page, [[0, 0], [5, 1], [4, 4]]);
    await press(page, "1", "f");
    await dragCells(page, [[2, 2]]);
    await assertBoard([".###..", "#???#.", "#???#.", "#???#.", ".###.."]);
    await press(page, "3", "l");
    await dragCells(page, [[5, 0], [5, 4]]);
    await press(page, "4", "r", "s");
    await dragCells(page, [[0, 0], [2, 2]]);
    await assertBoard(["...#.A", "...?#A", "...?#A", "#???#A", ".###.A"]);
  });

  await step("faces from the palette and the picker, in a mirror", BLANK, async () => {
    await choose(page, "Face");
    assert.equal(await page.getByRole("radio").count(), 52);
    await page.getByRole("radio", { name: "Fox" }).click();
    await choose(page, "Mirror left and right");
    await dragCells(page, [[0, 0]]);
    await assertAccessible(page);
    await press(page, "2", "Shift+M", "i");
    await dragCells(page, [[5, 0]]);
    await dragCells(page, [[2, 1]]);
    await assertBoard(["K....K", "..KK..", "..KK..", "......"]);
  });

  await step("Escape drops a stroke, from the picture too", BLANK, async () => {
    await hover(page, [0, 0]);
    const before = await pictureAtRest(page, BOARD);
    await page.mouse.down();
    await waitForPicture(page, BOARD, (now) => now !== before);
    await press(page, "Escape");
    await page.mouse.up();
    await waitForPicture(page, BOARD, (now) => now === before);
    await assertBoard(BLANK);
  });

  await step("a selection moves, flips, duplicates and deletes", ["AB..##", "C....."], async () => {
    await choose(page, "Select");
    await dragCells(page, [[0, 0], [1, 1]]);
    await dragCells(page, [[0, 0], [4, 0]]);
    await dragCells(page, [[4, 0], [0, 0]]);
    await press(page, "Control+d", "x", "y");
    await assertBoard(["AB.C##", "C.BA.."]);
    await dragCells(page, [[1, 0], [3, 0]]);
    await press(page, "Delete");
    await assertBoard(["A...##", "C.BA.."]);
  });

  await step("cut cells paste into another level, which grows", ["A#?", ".BB"], async () => {
    await press(page, "Control+a");
    assert.equal(await copyText(page), "A\t#\t?\n.\tB\tB");
    await press(page, "Control+x");
    await page.locator(".readout", { hasText: "0 tiles" }).waitFor();
    await startBoard(page, ["??", "??", "##"]);
    await hover(page, [0, 0]);
    await press(page, "Control+v");
    await assertBoard(["A#?", ".BB", "##."]);
  });

  await step("a spreadsheet's own values go to the importer", BLANK, async () => {
    await pasteText(page, "1\t0\n0\t1\n");
    await page.getByRole("dialog").waitFor();
    await press(page, "Escape");
    await assertBoard(BLANK);
  });

  await step("each handle resizes at its own edge, in one step", ["AB", "CD"], async () => {
    await dragCells(page, [[-0.78, 0.5], [-2.78, 0.5]]);
    await dragCells(page, [[1.5, -0.78], [1.5, -1.78]]);
    await assertBoard(["....", "..AB", "..CD"]);
    await dragCells(page, [[3.78, 1], [2.78, 1]]);
    await dragCells(page, [[1, 2.78], [1, 3.78], [1, 1.78]]);
    await assertBoard(["...", "..A"]);
    await press(page, "Control+z");
    await page.getByRole("button", { name: "Trim empty edges" }).click();
    await assertBoard(["A", "C"]);
  });

  await step("typing 12 over 8 does not crop on the way", ["ABCDEFGH"], async () => {
    const width = page.getByLabel("Width");
    await width.click();
    await press(page, "1");
    assert.equal(await page.getByRole("button", { name: "Undo" }).isDisabled(), true);
    await press(page, "2", "Enter");
    await assertBoard(["ABCDEFGH...."]);
    await width.click();
    await press(page, "9", "9", "Tab");
    await assertBoard(["ABCDEFGH...."]);
    await page.getByLabel("Resize at").selectOption("leftTop");
    await width.click();
    await press(page, "6");
    // A click on the board leaves the field, and paints nothing.
    await dragCells(page, [[3, 0]]);
    await assertBoard(["GH...."]);
    await press(page, "Control+z", "Control+z");
    await assertBoard(["ABCDEFGH"]);
  });

  await step("zooming and panning move the board, and paint nothing", BLANK, async () => {
    await hover(page, [1, 1]);
    await page.mouse.wheel(0, -120);
    await page.locator(".zoom-level", { hasText: "125%" }).waitFor();
    await page.keyboard.down("Space");
    await dragCells(page, [[1, 1], [2, 1]]);
    await page.keyboard.up("Space");
    await dragCells(page, [[2, 1], [2, 3]], "middle");
    // The cell that the zoom turned on has been carried to where another was.
    await dragCells(page, [[2, 3]]);
    await press(page, "Control+0");
    await dragCells(page, [[5, 3]]);
    await assertBoard(["......", ".?....", "......", ".....?"]);
    assert.deepEqual(await boardSize(page), { width: 6, height: 4 });
  });

  await step("Link's own fields reach the level, and gravity shows", ["??", "??"], async () => {
    const before = await pictureAtRest(page, BOARD);
    await page.getByLabel("Gravity").selectOption("split-vertical");
    await waitForPicture(page, BOARD, (now) => now !== before);
    await setField(page, "Kinds of tile", "52");
    await setField(page, "Move limit", "1:05");
    await setField(page, "Time bonus", "4");
    const { kinds, gravity, moveLimit, timeBonus } = await downloadedLevel(page);
    assert.deepEqual([kinds, gravity, moveLimit, timeBonus], [52, "split-vertical", 65, 4]);
  });

  const lonely = ["A...............", ...Array(9).fill("??..............")];
  await step("choosing a problem marks its cells and brings them into view", lonely, async () => {
    await press(page, "+", "+", "+", "+");
    assert.equal(await countMarkPixels(page), 0);
    await page.locator(".problems .statement").first().click();
    assert.ok(await countMarkPixels(page) > 100);
  });
});

async function hover(page: Page, cell: Cell): Promise<void> {
  const { x, y } = (await cellPlacer(page))(cell);
  await page.mouse.move(x, y);
}

/** The pixels of the overlay that have the colour of a problem's mark. */
async function countMarkPixels(page: Page): Promise<number> {
  await nextFrame(page);
  return page.locator(".surface-area canvas").last().evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff6b7aff).length;
  });
}
