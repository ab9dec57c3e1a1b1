/** A new level for the `generate` command and the library, whose wishes come from outside. */
import * as v from "valibot";
import { decimal, whole } from "../core/fields.ts";
import { EASIEST, HARDEST } from "../core/generator.ts";
import type { Level } from "../core/level.ts";
import { MAX_SEED } from "../core/random.ts";
import { drive } from "./drive.ts";
import { loadGenerator } from "./games.ts";
import type { GenerateOptions } from "./library_types.ts";
import { levelFrom } from "./read.ts";
import { conformed } from "./schema/conform.ts";
import { gameSchema } from "./schema/schema.ts";

export const USUAL_WISHES = { seed: 1, difficulty: 3, upright: false };

const WISHES = v.looseObject({
  seed: v.optional(whole(0, MAX_SEED), USUAL_WISHES.seed),
  difficulty: v.optional(decimal(EASIEST, HARDEST), USUAL_WISHES.difficulty),
  upright: v.optional(v.boolean(), USUAL_WISHES.upright),
});

/** The level is as its file would read. Throws a `Refusal` for a wish that makes no sense. */
export async function generateLevel(game: string, options: GenerateOptions): Promise<Level> {
  const { signal, ...given } = options;
  const name = conformed(gameSchema, game, "game");
  const { seed, difficulty, upright } = conformed(WISHES, given);
  const generator = await loadGenerator(name);
  signal?.throwIfAborted();
  const level = await drive(generator.generate({ seed, difficulty, upright }), { signal });
  return (await levelFrom(level)).level;
}
