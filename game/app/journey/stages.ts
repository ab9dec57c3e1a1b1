/** Chooses the levels of a journey's stages. */
import type { Wishes } from "../../core/generator.ts";
import type { Level } from "../../core/level.ts";
import { MAX_SEED } from "../../core/random.ts";
import { levelKey } from "../../level/level_key.ts";
import { fingerprint } from "../../level/text/fingerprint.ts";
import type { ResultView } from "../../ui/view.ts";
import type { Likeness } from "./saved.ts";

export interface Stage {
  level: Level;
  likeness: Likeness;
}

export interface StageMaker extends Pick<ResultView, "motifOf" | "identityOf"> {
  /** Must give the same level for the same wishes. */
  generate(wishes: Wishes): Promise<Level>;
}

/** A motif is avoided for so many stages, but only so many levels are passed over for that. */
const MOTIF_REST = 9;
const MOST_PASSED = 5;

/** The level for the wishes or, if that is too like one `played`, for the next seed that will do. */
export async function freshStage(
  { generate, motifOf, identityOf }: StageMaker,
  wishes: Wishes,
  played: Likeness[],
): Promise<Stage> {
  const resting = played.slice(-MOTIF_REST).map(({ motif }) => motif);
  for (let passed = 0;; passed++) {
    const level = await generate({ ...wishes, seed: (wishes.seed + passed) % MAX_SEED });
    const key = identityOf ? fingerprint(identityOf(level)) : await levelKey(level);
    const motif = motifOf?.(level) ?? level.title;
    const isStale = played.some((it) => it.key === key) ||
      (passed < MOST_PASSED && resting.includes(motif));
    if (!isStale) return { level, likeness: { key, motif } };
  }
}
