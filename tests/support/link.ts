/** Plays the Link board on a page as a person would: it reads the board, then clicks its tiles. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Cell } from "../../game/core/level.ts";
import { seededRandom } from "../../game/core/random.ts";
import { finish } from "../../game/core/search.ts";
import { GRAVITIES, type Gravity } from "../../game/link/board/gravity.ts";
import { cellOf, gridOf } from "../../game/link/board/grid.ts";
import { DEFAULT_BUDGET, findLine } from "../../game/link/search/lines.ts";
import { FACES } from "../../game/link/board/marks.ts";
import { slopeOf } from "../../game/link/board/settle.ts";
import { centreOf, fitLayout, fitsBetterTurned, mayTurn } from "../../game/link/view/layout.ts";
import en from "../../game/messages/en/link.ts";
import es from "../../game/messages/es/link.ts";
import zh from "../../game/messages/zh/link.ts";

const CATALOGUES: Record<string, Record<string, unknown>> = { en, es, "zh-Hans": zh };

/** The board as the page describes it to a screen reader. Waits until a game is running. */
export async function readLinkBoard(page: Page): Promise<{ rows: string[]; gravity: Gravity }> {
  await page.locator(".board-area:not(.blurred, .hidden) .link-board").waitFor();
  const { language, label, lines } = await page.evaluate(() => ({
    language: document.documentElement.lang,
    label: document.querySelector(".link-board")!.ariaLabel!,
    lines: [...document.querySelectorAll(".link-rows > *")].map((row) => row.ariaLabel!),
  }));
  const words = CATALOGUES[language];
  const marks = new Map([...FACES].map((face) => [words[`face${face}`], face]));
  marks.set(words.empty, ".").set(words.wall, "#");
  const gravityText = label.split(/: |：/).at(-1)!.slice(0, -1);
  return {
    rows: lines.map((line) => line.split(": ")[1].split(", ").map((n) => marks.get(n)).join("")),
    gravity: GRAVITIES.find((gravity) => words[`gravity-${gravity}`] === gravityText)!,
  };
}

/** Gives where on the page each cell is, for as long as the board is not zoomed or resized. */
export async function locateLinkCells(page: Page): Promise<(cell: Cell) => [number, number]> {
  const { rows, gravity } = await readLinkBoard(page);
  const box = (await page.locator(".link-board").boundingBox())!;
  const grid = gridOf(rows);
  const turned = mayTurn(gravity) && fitsBetterTurned(grid, box);
  const layout = fitLayout(grid, box, await page.evaluate(() => devicePixelRatio), turned);
  return (cell) => {
    const { x, y } = centreOf(layout, cell);
    return [box.x + x, box.y + y];
  };
}

/** Clicks cells one straight after another, or taps them on a touch screen. */
export async function clickLinkCells(page: Page, cells: Cell[]): Promise<void> {
  const locate = await locateLinkCells(page);
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (const cell of cells) {
    await (touch ? page.touchscreen.tap(...locate(cell)) : page.mouse.click(...locate(cell)));
  }
}

/** The cells to pick, in order, to clear the board. */
export async function solveLinkBoard(page: Page): Promise<Cell[]> {
  const { rows, gravity } = await readLinkBoard(page);
  const grid = gridOf(rows);
  const line = finish(findLine(grid, slopeOf(grid, gravity), seededRandom(1), DEFAULT_BUDGET));
  assert.ok(typeof line !== "string", `No way to clear ${rows.join("/")}`);
  return line.flat().map((spot) => cellOf(grid, spot));
}

/** Clears a running game's board. The caller waits for the result dialog. */
export async function clearLinkBoard(page: Page): Promise<void> {
  await clickLinkCells(page, await solveLinkBoard(page));
}
