/** What a drag across the largest Link board costs the editor's main thread while the solver runs. */
import type { Page } from "playwright-core";
import { filledRows } from "../../editor/grid/model/rows.ts";
import type { Cell } from "../../game/core/level.ts";
import { MAX_SIDE } from "../../game/link/board/marks.ts";
import { launchBrowser } from "../support/browser.ts";
import { cellPlacer, dragCells, nextFrame, press, startBoard } from "../support/grid.ts";
import { startServer } from "../support/server.ts";
import { type Figure, percentile } from "./figure.ts";

const FRAME_MS = 1000 / 60;
const MOVES = 120;
const BOARD = filledRows({ width: MAX_SIDE, height: MAX_SIDE }, "?");

/** A spiral from the middle outward, which reaches a new cell on every move. */
const PATH = Array.from({ length: MOVES + 1 }, (_, move): Cell => {
  const radius = 6 + 25 * move / MOVES;
  return [32 + radius * Math.cos(move / 4), 32 + radius * Math.sin(move / 4)];
});

const DRAGS: Record<string, (page: Page) => Promise<void>> = {
  "the brush, mirrored both ways": (page) => press(page, "2", "m", "Shift+M"),
  "a filled rectangle": (page) => press(page, "2", "r"),
  "a selection of 32×32": async (page) => {
    await press(page, "v");
    await dragCells(page, [[16, 16], [47, 47]]);
  },
};

export default async function gridFigures(): Promise<Figure[]> {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/editor/`);
  const figures: Figure[] = [];
  for (const [name, prepare] of Object.entries(DRAGS)) {
    await startBoard(page, BOARD);
    await prepare(page);
    const work = percentile(await workPerMove(page), 95);
    figures.push({
      what: `Editor, 64×64 with the solver running: main-thread work a move, dragging ${name}`,
      measured: `${work.toFixed(1)} ms at the 95th percentile`,
      baseline: `${FRAME_MS.toFixed(1)} ms, the 60 Hz frame`,
      result: `${Math.round(100 * work / FRAME_MS)}% of a frame`,
      target: "within a frame",
      met: work <= FRAME_MS,
    });
  }
  return figures;
}

/**
 * Processor time of the page's main thread, in ms, from each move until its frame is drawn. A move
 * counts only if the solver was at work both before and after it.
 */
async function workPerMove(page: Page): Promise<number[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function workSoFar(): Promise<number> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;
  }

  const solving = page.locator(".verdict progress");
  async function restartSolver(): Promise<void> {
    const gravity = page.getByLabel("Gravity");
    await gravity.selectOption(await gravity.inputValue() === "inward" ? "outward" : "inward");
    await solving.waitFor();
    await nextFrame(page);
  }

  const [first, ...rest] = PATH.map(await cellPlacer(page));
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  const samples: number[] = [];
  for (const { x, y } of rest) {
    if (!await solving.isVisible()) await restartSolver();
    const before = await workSoFar();
    await page.mouse.move(x, y);
    await nextFrame(page);
    const work = await workSoFar() - before;
    if (await solving.isVisible()) samples.push(work);
  }
  await page.mouse.up();
  await devtools.detach();
  return samples;
}
