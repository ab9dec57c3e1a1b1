/** What a level's table, its bests and its challenges go by. */
import type { Level } from "./level.ts";
import { fieldsSince } from "./versions.ts";

/** The highest score, or the shortest win. */
export type Rank = NonNullable<Level["rank"]>;

export const RANKS: Rank[] = ["score", "time"];

export function rankOf(level: Level): Rank {
  return fieldsSince(2, level, level).rank ?? "score";
}
