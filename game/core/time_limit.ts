/** The editor's offer to set a time limit. Each game estimates the limit itself. */
import { formatClock } from "./clock.ts";
import type { Fix, Level } from "./level.ts";
import { message } from "./message.ts";

export function timeLimitFix<L extends Level>(timeLimit: number): Fix<L> {
  const label = message("app.setTimeLimit", { time: formatClock(timeLimit) });
  return { label, changes: { timeLimit } as Partial<L> };
}

/** Nothing if the level already has that limit. */
export function suggestTimeLimit<L extends Level>(level: L, timeLimit: number): Fix<L>[] {
  return timeLimit === level.timeLimit ? [] : [timeLimitFix(timeLimit)];
}
