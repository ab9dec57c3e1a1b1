/** Tells the others how far a game has come. */
import { clamp } from "../../../core/clamp.ts";
import type { Progress } from "../../../library/challenges/challenge.ts";
import { type Playing, sendProgress } from "../../../library/challenges/client.ts";
import type { Session } from "../../../ui/session.ts";
import type { View } from "../../../ui/view.ts";

const EVERY_MS = 1000;
/** Without news it is said again this often, for pages that have only just begun to listen. */
const REPEAT_EVERY = 5;

export function progressOf({ state }: Session, view: View, level: number): Progress {
  return { level, progress: clamp(view.progress?.(state) ?? 0, 0, 1), score: state.score };
}

/** Returns the way to stop. */
export function reportProgress(
  session: Session,
  view: View,
  seat: Playing,
  level: number,
): () => void {
  let told = "";
  let silent = 0;
  let underWay = false;
  const timer = setInterval(async () => {
    const report = progressOf(session, view, level);
    const isNews = JSON.stringify(report) !== told;
    const isDue = ++silent >= REPEAT_EVERY && session.phase.peek() === "running";
    if (underWay || !(isNews || isDue)) return;
    [told, silent, underWay] = [JSON.stringify(report), 0, true];
    // A lost report is only a bar that lags for a moment.
    await sendProgress(seat, report).catch(() => {});
    underWay = false;
  }, EVERY_MS);
  return () => clearInterval(timer);
}
