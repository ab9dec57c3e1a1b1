/** Measures a page's frames from a Chromium trace. */
import type { Page } from "playwright-core";
import { type Figure, percentile } from "./figure.ts";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds: when it began, how long it lasted, and how much of that its thread ran. */
  ts: number;
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

export const FRAME_MS = 1000 / 60;
const IDLE_MS = 2000;
/** A player looks at a level before the first move, and meanwhile the page loads its later parts. */
export const LOOKING_MS = 2000;

/** Milliseconds of main-thread processor time, in every task since the frame before. */
interface Work {
  /** Script, input, style, layout and paint. */
  all: number;
  script: number;
}

/** The work of each frame that the page asked for during `act`. */
export async function frameWork(page: Page, act: () => Promise<unknown>): Promise<Work[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["devtools.timeline", "toplevel"] });
  await act();
  const trace = JSON.parse(new TextDecoder().decode(await browser.stopTracing()));
  const events = (trace.traceEvents as TraceEvent[]).sort((one, other) => one.ts - other.ts);
  // The worker that paints has frames too.
  const mains = events.filter(({ args }) => args.name === "CrRendererMain").map(({ tid }) => tid);
  if (mains.length === 0) throw new Error("The trace names no main thread.");
  const frames = events.filter(({ name, tid }) =>
    name === "FireAnimationFrame" && mains.includes(tid)
  );
  const onMain = events.filter(({ pid, tid }) => pid === frames[0]?.pid && tid === frames[0].tid);
  const tasks = onMain.filter(({ name }) => name === "ThreadControllerImpl::RunTask");
  const calls = onMain.filter(({ name }) => name === "FunctionCall");
  if (frames.length > 0 && tasks.length === 0) throw new Error("The trace holds no tasks.");

  const work: Work[] = [];
  let since: TraceEvent[] = [];
  for (const task of tasks) {
    since.push(task);
    if (within(task, frames).length === 0) continue;
    // After a rest, what ran long before the frame did not hold it up.
    const recent = since.filter(({ ts, dur = 0 }) => ts + dur > task.ts - FRAME_MS * 1000);
    work.push({ all: msOf(recent), script: msOf(recent.flatMap((one) => within(one, calls))) });
    since = [];
  }
  return work;
}

function within({ ts: start, dur = 0 }: TraceEvent, events: TraceEvent[]): TraceEvent[] {
  return events.filter(({ ts }) => ts >= start && ts <= start + dur);
}

function msOf(events: TraceEvent[]): number {
  return events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
}

/**
 * Gives the function that moves a mouse whose button is down. Playwright's own runs a script in the
 * page at each such move, to look for drag and drop, and that would count as the page's work.
 */
export async function dragger(page: Page): Promise<(x: number, y: number) => Promise<unknown>> {
  const devtools = await page.context().newCDPSession(page);
  return (x, y) =>
    devtools.send("Input.dispatchMouseEvent", {
      type: "mouseMoved",
      x,
      y,
      button: "left",
      buttons: 1,
    });
}

/** Work at the 95th percentile, and the frames drawn at rest. */
export interface Load extends Work {
  idleFrames: number;
}

/** A scene's frames during `act`, and then while it rests. `act` waits for rest. */
export async function measureFrames(page: Page, act: () => Promise<unknown>): Promise<Load> {
  await page.waitForTimeout(LOOKING_MS);
  const work = await frameWork(page, act);
  return {
    all: percentile(work.map(({ all }) => all), 95),
    script: percentile(work.map(({ script }) => script), 95),
    idleFrames: (await frameWork(page, () => page.waitForTimeout(IDLE_MS))).length,
  };
}

/** The row for a scene, or for one scene in several places, which the worst of them decides. */
export function frameFigure(scene: string, loads: Load[]): Figure {
  const worst = (part: keyof Load): number => Math.max(...loads.map((load) => load[part]));
  const [all, script, idle] = [worst("all"), worst("script"), worst("idleFrames")];
  const each = loads.map(({ all }) => all.toFixed(2)).join(", ");
  return {
    what: `Main-thread work in a frame, ${scene}`,
    measured: `${each} ms at the 95th percentile; script alone ${script.toFixed(2)} ms`,
    baseline: `${FRAME_MS.toFixed(2)} ms`,
    result: `${Math.round(100 * all / FRAME_MS)}% of a frame; ${idle} frames while idle`,
    target: "25% or less; none while idle",
    met: all <= FRAME_MS / 4 && idle === 0,
  };
}
