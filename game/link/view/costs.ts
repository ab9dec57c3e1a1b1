/** What Undo, Hint and Shuffle would cost now. The rules charge; this keeps a player from a slip. */
import type { Run } from "../../core/run.ts";
import type { LinkState } from "../state.ts";
import type { LinkAction } from "../types.ts";

type LinkRun = Run<LinkState, LinkAction>;

/** With less than this on the clock, nobody could make another match. */
const LEAST_LEFT_MS = 1000;
/** A second shuffle this soon after the first is a doubled press. */
const DOUBLED_MS = 700;

/** The milliseconds that Undo would take off the clock: those that the last match gained. */
export function undoCost({ history }: LinkState): number {
  return history.at(-1)?.match.bonus ?? 0;
}

export function undoRunsClockOut(state: LinkState): boolean {
  return undoCost(state) > 0 && state.timeLeft - undoCost(state) < LEAST_LEFT_MS;
}

/** A hint holds until the board changes, which every other move but a miss does. */
export function isHintPaid({ moves }: LinkRun): boolean {
  return moves.findLast((move) => move.do !== "miss")?.do === "hint";
}

/** `now` is the play time. */
export function hasJustShuffled({ moves }: LinkRun, now: number): boolean {
  const last = moves.at(-1);
  return last?.do === "shuffle" && now - last.t < DOUBLED_MS;
}
