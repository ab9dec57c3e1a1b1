/** The journeys in a progress file. */
import * as v from "valibot";
import { whole } from "../../core/fields.ts";
import { MAX_SEED } from "../../core/random.ts";
import { GAME_NAMES } from "../../level/games.ts";
import { merged, MOST_HELP, MOST_LIVES, TRAIL_KEPT } from "./rules.ts";
import { type Journey, journeys } from "./saved.ts";

const Count = whole(0, Number.MAX_SAFE_INTEGER);
const Stage = whole(1, 1_000_000);
const Seed = whole(0, MAX_SEED);

/** Its moves are judged when the game is resumed, as those of any stored game are. */
const Proof = v.looseObject({
  format: v.picklist([1, 2]),
  seed: Seed,
  moves: v.array(v.looseObject({ do: v.string(), t: Count })),
  duration: v.optional(Count),
});

export const Journeys: v.GenericSchema<unknown, Record<string, Journey>> = v.record(
  v.picklist(GAME_NAMES),
  v.object({
    at: Count,
    seed: Seed,
    stage: Stage,
    upright: v.boolean(),
    lives: whole(0, MOST_LIVES),
    score: Count,
    hints: whole(0, MOST_HELP.hints),
    shuffles: whole(0, MOST_HELP.shuffles),
    trail: v.pipe(
      v.array(v.object({ key: v.string(), motif: v.string(), stars: whole(0, 3) })),
      v.maxLength(TRAIL_KEPT),
    ),
    game: v.optional(v.object({ key: v.string(), relaxed: v.boolean(), proof: Proof })),
    best: v.object({ stage: Stage, score: Count }),
  }),
);

export function addJourneys(added: Record<string, Journey>): void {
  journeys.put(Object.fromEntries(
    Object.entries(added).map(([game, journey]) => [game, merged(journeys.get(game), journey)]),
  ));
}
