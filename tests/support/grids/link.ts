/** Plays the Link board on a page as a person would: it reads the board, then clicks its tiles. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Cell } from "../../../game/core/level.ts";
import { seededRandom } from "../../../game/core/random.ts";
import { finish } from "../../../game/core/search.ts";
import type { Gravity } from "../../../game/link/board/gravity.ts";
import { cellOf, gridOf } from "../../../game/link/board/grid.ts";
import { DEFAULT_BUDGET, findLine } from "../../../game/link/search/lines.ts";
import { MAX_PAIRS } from "../../../game/link/board/marks.ts";
import { matchingOf } from "../../../game/link/board/matching.ts";
import { slopeOf } from "../../../game/link/board/settle.ts";
import { centreOf, type Layout, overflows, panToReveal } from "../../../game/link/view/layout.ts";

interface ShownBoard {
  /** An iced tile is written as its face. With `pairs`, `A` is the partner of `a`. */
  rows: string[];
  gravity: Gravity;
  /** The ice that is left, on a board with ice or brittle walls. */
  covers?: string[];
  /** `Matching.kind`, on a level with `pairs`. */
  kinds?: number[];
}

/** Waits until a game is running. */
export async function readLinkBoard(page: Page): Promise<ShownBoard> {
  await page.locator(".board-area:not(.blurred, .hidden) .link-board").waitFor();
  return JSON.parse((await page.locator(".link-rows").getAttribute("data-board"))!);
}

/** How the board lies on its canvas now. */
export async function readLinkLayout(page: Page): Promise<Layout> {
  await readLinkBoard(page);
  const layout = await page.waitForFunction(
    () => {
      const canvas = document.querySelector<HTMLElement>(".link-board")!;
      const layout: Layout = JSON.parse(canvas.dataset.layout!);
      const { width, height } = layout.size;
      return Math.abs(width - canvas.clientWidth) + Math.abs(height - canvas.clientHeight) <= 1 &&
        layout;
    },
    undefined,
    { polling: 20 },
  );
  return await layout.jsonValue() as Layout;
}

/** Gives where on the page each cell is, for as long as the board is not moved or resized. */
export async function locateLinkCells(page: Page): Promise<(cell: Cell) => [number, number]> {
  return await locator(page, await readLinkLayout(page));
}

async function locator(page: Page, layout: Layout): Promise<(cell: Cell) => [number, number]> {
  const box = (await page.locator(".link-board").boundingBox())!;
  return (cell) => {
    const { x, y } = centreOf(layout, cell);
    return [box.x + x, box.y + y];
  };
}

/** Drags a board that is larger than its canvas until a cell is in view. */
async function dragToCell(page: Page, cell: Cell): Promise<void> {
  const box = (await page.locator(".link-board").boundingBox())!;
  for (;;) {
    const layout = await readLinkLayout(page);
    const { x, y } = centreOf(layout, cell);
    if (x > 0 && y > 0 && x < box.width && y < box.height) return;
    const pan = panToReveal(layout, cell);
    const share = Math.min(1, box.width / 3 / Math.abs(pan.x), box.height / 3 / Math.abs(pan.y));
    const [fromX, fromY] = [box.x + box.width / 2, box.y + box.height / 2];
    await page.mouse.move(fromX, fromY);
    await page.mouse.down();
    await page.mouse.move(fromX + pan.x * share, fromY + pan.y * share);
    await page.mouse.up();
  }
}

/** Clicks cells one straight after another, or taps them on a touch screen. */
export async function clickLinkCells(page: Page, cells: Cell[]): Promise<void> {
  const layout = await readLinkLayout(page);
  let locate = await locator(page, layout);
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (const cell of cells) {
    if (overflows(layout)) {
      await dragToCell(page, cell);
      locate = await locateLinkCells(page);
    }
    await (touch ? page.touchscreen.tap(...locate(cell)) : page.mouse.click(...locate(cell)));
  }
}

/** The cells to pick, in order, to clear the board. */
export async function solveLinkBoard(page: Page): Promise<Cell[]> {
  const { rows, gravity, covers, kinds } = await readLinkBoard(page);
  const matching = matchingOf(kinds?.slice(1, 1 + MAX_PAIRS).map((kind) => kind - 1));
  const grid = gridOf(rows, { covers, matching });
  const line = finish(findLine(grid, slopeOf(grid, gravity), seededRandom(1), DEFAULT_BUDGET));
  assert.ok(typeof line !== "string", `No way to clear ${rows.join("/")}`);
  return line.flat().map((spot) => cellOf(grid, spot));
}

/** Clears a running game's board. The caller waits for the result dialog. */
export async function clearLinkBoard(page: Page): Promise<void> {
  await clickLinkCells(page, await solveLinkBoard(page));
}
