/** Works the cell tools of the Link and Blocks editors with real pointer and key events. */
import type { Page } from "playwright-core";
import { toScreen } from "../../../game/ui/canvas/camera.ts";
import { createViewport } from "../../../editor/canvas/viewport.ts";
import { GRID_VIEW } from "../../../editor/grid/model/grid.ts";
import type { Cell } from "../../../game/core/level.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { encodeShare } from "../../../game/level/share.ts";
import type { ScreenPoint, Size } from "../../../game/ui/canvas/stage.ts";
import { waitForTitle } from "../editor.ts";

export async function boardSize(page: Page): Promise<Size> {
  const [width, height] = (await page.locator(".readout").innerText()).match(/\d+/g)!.map(Number);
  return { width, height };
}

/** Gives the middle of any cell on the page, for as long as the board is fitted as it is now. */
export async function cellPlacer(page: Page): Promise<(cell: Cell) => ScreenPoint> {
  const board = await boardSize(page);
  await nextFrame(page);
  const area = (await page.locator(".surface-area").boundingBox())!;
  const viewport = createViewport({ ...GRID_VIEW, bounds: () => ({ x: 0, y: 0, ...board }) });
  viewport.size.value = area;
  return ([column, row]) => {
    const { x, y } = toScreen(viewport.camera.value, [column + 0.5, row + 0.5]);
    return { x: area.x + x, y: area.y + y };
  };
}

export async function nextFrame(page: Page): Promise<void> {
  await page.evaluate(() =>
    new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
  );
}

/** Drags the mouse through some cells, jumping from each to the next. One cell is a click. */
export async function dragCells(
  page: Page,
  cells: Cell[],
  button: "left" | "right" | "middle" = "left",
): Promise<void> {
  const [first, ...rest] = cells.map(await cellPlacer(page));
  await page.mouse.move(first.x, first.y);
  await page.mouse.down({ button });
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up({ button });
}

/** Presses a tool's or a paint's button, such as "Rectangle" or "Wall". */
export async function choose(page: Page, name: string): Promise<void> {
  await page.locator(".tools").getByRole("button", { name, exact: true }).click();
}

/** Types a size into the inspector, which must be showing. */
export async function setBoardSize(page: Page, width: number, height: number): Promise<void> {
  for (const [label, value] of [["Width", width], ["Height", height]] as const) {
    await page.getByLabel(label, { exact: true }).fill(String(value));
    await page.keyboard.press("Enter");
  }
}

/** Gives the function that puts fingers on the screen, moves them, or with none lifts them all. */
export async function fingers(page: Page): Promise<(...points: ScreenPoint[]) => Promise<void>> {
  const devtools = await page.context().newCDPSession(page);
  let down = 0;
  return async (...points) => {
    const type = points.length === 0
      ? "touchEnd"
      : points.length > down
      ? "touchStart"
      : "touchMove";
    down = points.length;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/** Drags one finger through some cells. */
export async function touchCells(page: Page, cells: Cell[]): Promise<void> {
  const touch = await fingers(page);
  for (const point of cells.map(await cellPlacer(page))) await touch(point);
  await touch();
}

/** Presses Ctrl+C, and gives the text that the page put on the clipboard. */
export async function copyText(page: Page): Promise<string> {
  await using copied = await page.evaluateHandle(() => {
    const heard = { text: "" };
    const hear = (event: ClipboardEvent): string =>
      heard.text = event.clipboardData!.getData("text");
    addEventListener("copy", hear, { once: true });
    return heard;
  });
  await page.keyboard.press("Control+C");
  return (await copied.jsonValue()).text;
}

/** Reads the whole board through the clipboard. It overwrites that, and ends any selection. */
export async function readBoard(page: Page): Promise<string[]> {
  const tool = page.locator(".tools [aria-pressed=true][aria-keyshortcuts]:has(svg)").first();
  const key = (await tool.getAttribute("aria-keyshortcuts"))!;
  await page.locator(".surface-area").focus();
  await page.keyboard.press("Control+A");
  const text = await copyText(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press(key.toLowerCase());
  return text.replaceAll("\t", "").split("\n");
}

/** Opens a Link board as a new document, in a page that shows the editor. */
export async function startBoard(page: Page, board: string[]): Promise<void> {
  const title = crypto.randomUUID();
  const { level } = await levelFrom({ game: "link", title, board });
  await page.mouse.move(0, 0);
  await page.evaluate((route) => location.hash = route, `#/shared/${await encodeShare(level)}`);
  await waitForTitle(page, title);
  await page.locator(".readout").waitFor();
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}
