/** What a drag across the largest Link board costs the editor's main thread while the solver runs. */
import type { Page } from "playwright-core";
import type { Cell } from "../../game/core/level.ts";
import { seededRandom, shuffled } from "../../game/core/random.ts";
import { FACES, MAX_SIDE } from "../../game/link/board/marks.ts";
import { launchBrowser } from "../support/browser.ts";
import { cellPlacer, dragCells, press, startBoard } from "../support/grids/grid.ts";
import { startServer } from "../support/servers/server.ts";
import { type Figure, percentile } from "./figure.ts";
import { dragger, FRAME_MS, frameWork, LOOKING_MS } from "./frames.ts";

const MOVES = 120;
/** The solver lasts for about this many, and is then started again. */
const MOVES_AT_ONCE = 40;
/** The editor waits 200 ms after an edit before it starts the solver. */
const STARTING_MS = 240;

/** A spiral from the middle outward, which reaches a new cell on every move. */
const PATH = Array.from({ length: MOVES + 1 }, (_, move): Cell => {
  const radius = 6 + 25 * move / MOVES;
  return [32 + radius * Math.cos(move / 4), 32 + radius * Math.sin(move / 4)];
});

/** Under inward gravity, the solver spends its whole budget on this board. */
function hardBoard(): string[] {
  const faces = Array.from({ length: MAX_SIDE ** 2 }, (_, at) => FACES[(at >> 1) % FACES.length]);
  const left = shuffled(seededRandom(1), faces);
  return Array.from({ length: MAX_SIDE }, () => left.splice(0, MAX_SIDE).join(""));
}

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
    await startBoard(page, hardBoard());
    await prepare(page);
    await page.waitForTimeout(LOOKING_MS);
    const moves = await workPerMove(page);
    const work = percentile(moves, 95);
    figures.push({
      what: `Editor, 64×64 with the solver running: main-thread work a move, dragging ${name}`,
      measured: `${work.toFixed(1)} ms at the 95th percentile of ${moves.length} moves`,
      baseline: `${FRAME_MS.toFixed(1)} ms, the 60 Hz frame`,
      result: `${Math.round(100 * work / FRAME_MS)}% of a frame`,
      target: "half a frame",
      met: work <= FRAME_MS / 2,
    });
  }
  return figures;
}

/** In ms. A move counts only if the solver is still at work by the next. */
async function workPerMove(page: Page): Promise<number[]> {
  const [first, ...rest] = PATH.map(await cellPlacer(page));
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  // Noted in the page, since asking from here would add to the work of each frame.
  await using noted = await page.evaluateHandle(() => {
    const solving: boolean[] = [];
    addEventListener(
      "pointermove",
      () => solving.push(!!document.querySelector(".verdict progress")),
    );
    return solving;
  });
  const dragTo = await dragger(page);
  const samples: number[] = [];
  for (let made = 0; made < MOVES; made += MOVES_AT_ONCE) {
    const work = await frameWork(page, async () => {
      await restartSolver(page);
      for (const { x, y } of rest.slice(made, made + MOVES_AT_ONCE)) await dragTo(x, y);
    });
    const solving = (await noted.jsonValue()).slice(-MOVES_AT_ONCE);
    samples.push(
      ...work.slice(-MOVES_AT_ONCE).filter((_, at) => solving[at + 1]).map(({ all }) => all),
    );
  }
  await page.mouse.up();
  if (samples.length === 0) throw new Error("The solver ends too soon on this board.");
  return samples;
}

/** Changes a rule, and waits until the search for it is under way. */
async function restartSolver(page: Page): Promise<void> {
  for (const gravity of ["none", "inward"]) await page.getByLabel("Gravity").selectOption(gravity);
  await page.waitForTimeout(STARTING_MS);
}
