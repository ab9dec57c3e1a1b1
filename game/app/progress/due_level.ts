import type { Level } from "../../core/level.ts";
import type { KeptGame } from "./games.ts";
import { type Filed, resultOf } from "./results.ts";

export interface Listed extends Filed {
  level: Level;
  /** The id of the whole level, where `level` is abridged. */
  wholeId?: string;
}

/**
 * Where Continue leads: to the paused game if that was played since the last win, or else to the
 * level after that win. Past the end of the list, it is the first level not yet won.
 */
export function dueLevel(
  levels: Listed[],
  paused?: KeptGame,
): Omit<Listed, "key"> | undefined {
  const wonAt = levels.map((listed) => resultOf(listed)?.at ?? -1);
  const lastWin = Math.max(-1, ...wonAt);
  if (paused && paused.at >= lastWin) return { href: paused.href, level: paused.replay.level };
  if (lastWin < 0) return levels.at(0);
  return levels[wonAt.lastIndexOf(lastWin) + 1] ?? levels[wonAt.indexOf(-1)] ?? levels[0];
}
