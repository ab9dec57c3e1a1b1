/** The pairs that a player got wrong, and a level to practise them on. */
import { MAX_PAIRS } from "../../board/marks.ts";
import { newerFields } from "../../faces.ts";
import { pairsLevel } from "../../own_levels.ts";
import type { LinkState } from "../../state.ts";
import type { FacePair, LinkLevel } from "../../types.ts";

export interface Missed {
  pair: FacePair;
  count: number;
}

/** Most missed first. A miss counts against the pairs of both its faces. */
export function missedPairs({ level, misses }: Pick<LinkState, "level" | "misses">): Missed[] {
  const indexes = misses.flat().map((face) => (face - 1) % MAX_PAIRS);
  return newerFields(level).pairs
    .map((pair, index) => ({ pair, count: indexes.filter((it) => it === index).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

/** It has the name and the looks of the level, but none of its walls, ice or gravity. */
export function practiceLevel(level: LinkLevel, missed: Missed[]): LinkLevel {
  const { title, translations, theme } = level;
  return pairsLevel(missed.map(({ pair }) => pair), {
    title,
    ...translations && { translations },
    ...theme && { theme },
    // An author who set no clock wants none on these words.
    ...level.timeLimit === 0 && { timeLimit: 0 },
  });
}
