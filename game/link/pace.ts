/** How long a person needs for a board. These are rules of thumb, not measurements. */
import { MAX_TIME_LIMIT } from "../core/limits.ts";
import { countTiles } from "./board/marks.ts";
import type { LinkLevel } from "./types.ts";

/** Seconds to pick two tiles that have already been seen. Hardly anyone keeps this up. */
export const QUICKEST_MATCH = 1;
/** The same for a player who is not hurrying. */
export const EASY_MATCH = 3;

/** The time limit, in round figures, that leaves `secondsEach` for every match. */
export function clockFor(
  level: Pick<LinkLevel, "board" | "timeBonus">,
  secondsEach: number,
): number {
  const matches = countTiles(level.board) / 2;
  // A bonus cannot raise the clock past its limit, so it pays for three quarters at most.
  const seconds = matches * Math.max(secondsEach - level.timeBonus, secondsEach / 4);
  const unit = seconds > 120 ? 30 : 10;
  return Math.min(Math.ceil(Math.max(seconds, 20) / unit) * unit, MAX_TIME_LIMIT);
}
