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
}

const FRAME_MS = 1000 / 60;
const IDLE_MS = 2000;

/**
 * Milliseconds of main-thread processor time in each frame that the page asked for during `act`:
 * script, input, style, layout and paint, in every task since the frame before.
 */
export async function frameWork(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["devtools.timeline", "toplevel"] });
  await act();
  const trace = JSON.parse(new TextDecoder().decode(await browser.stopTracing()));
  const events = (trace.traceEvents as TraceEvent[]).sort((one, other) => one.ts - other.ts);
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  const tasks = events.filter(({ name, pid, tid }) =>
    name === "ThreadControllerImpl::RunTask" && pid === frames[0]?.pid && tid === frames[0].tid
  );
  if (frames.length > 0 && tasks.length === 0) throw new Error("The trace holds no tasks.");

  const work: number[] = [];
  let since: TraceEvent[] = [];
  for (const task of tasks) {
    since.push(task);
    if (!frames.some(({ ts }) => ts >= task.ts && ts <= task.ts + (task.dur ?? 0))) continue;
    // After a rest, what ran long before the frame did not hold it up.
    const recent = since.filter(({ ts, dur = 0 }) => ts + dur > task.ts - FRAME_MS * 1000);
    work.push(recent.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000);
    since = [];
  }
  return work;
}

/** The row for a scene: its frames during `act`, and then while it rests. `act` waits for rest. */
export async function frameFigure(
  what: string,
  page: Page,
  act: () => Promise<unknown>,
): Promise<Figure> {
  const work = await frameWork(page, act);
  const idle = (await frameWork(page, () => page.waitForTimeout(IDLE_MS))).length;
  const p95 = percentile(work, 95);
  return {
    what,
    measured: `${p95.toFixed(2)} ms at the 95th percentile of ${work.length} frames`,
    baseline: `${FRAME_MS.toFixed(2)} ms`,
    result: `${Math.round(100 * p95 / FRAME_MS)}% of a frame; ${idle} frames while idle`,
    target: "25% or less; none while idle",
    met: p95 <= FRAME_MS / 4 && idle === 0,
  };
}
