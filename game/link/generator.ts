/** Makes Link levels: a rectangle of dealt tiles. */
import { VERDICT_SEED } from "../core/assess.ts";
import {
  type LevelGenerator,
  oneOf,
  placeFor,
  randomFor,
  scaled,
  type Wishes,
} from "../core/generator.ts";
import type { Search } from "../core/search.ts";
import { GRAVITIES } from "./board/gravity.ts";
import { LINK_PLACES } from "./places.ts";
import { quickLevel } from "./quick_levels.ts";
import solver from "./solver.ts";
import type { LinkLevel } from "./types.ts";

function* generate(wishes: Wishes): Search<LinkLevel> {
  const { difficulty, upright, stage } = wishes;
  const random = randomFor(wishes);
  const long = 2 * Math.round(scaled(difficulty, 3, 6));
  const short = Math.round(scaled(difficulty, 4, 8));
  for (;;) {
    const plain = quickLevel({
      width: upright ? short : long,
      height: upright ? long : short,
      kinds: Math.round(scaled(difficulty, 6, 22)),
      gravity: stage ? GRAVITIES[(stage - 1) % GRAVITIES.length] : oneOf(random, GRAVITIES),
      pace: "steady",
    });
    const level: LinkLevel = { ...plain, format: 2, theme: placeFor(LINK_PLACES, wishes, random) };
    const finding = yield* solver.solve(level, VERDICT_SEED);
    if (finding.verdict === "winnable") return { ...level, solution: finding.proof };
  }
}

const generator: LevelGenerator<LinkLevel> = { version: 1, generate };

export default generator;
