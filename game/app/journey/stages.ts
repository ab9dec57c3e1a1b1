/** Makes the levels of a journey's stages. */
import type { Wishes } from "../../core/generator.ts";
import type { Level } from "../../core/level.ts";
import { MAX_SEED } from "../../core/random.ts";
import { levelKey } from "../../level/level_key.ts";

export interface Stage {
  level: Level;
  key: string;
}

/** Gives the level for some wishes, which must be the same each time. */
export type Generate = (wishes: Wishes) => Promise<Level>;

/** The level for the wishes or, if that one was played already, for the next seed that gives a new one. */
export async function freshStage(
  generate: Generate,
  wishes: Wishes,
  played: string[],
): Promise<Stage> {
  for (let seed = wishes.seed;; seed = (seed + 1) % MAX_SEED) {
    const level = await generate({ ...wishes, seed });
    const key = await levelKey(level);
    if (!played.includes(key)) return { level, key };
  }
}
