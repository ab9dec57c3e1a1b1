/** Makes Ricochet levels: a bandit behind a wall. */
import { VERDICT_SEED } from "../core/assess.ts";
import {
  between,
  type LevelGenerator,
  placeFor,
  randomFor,
  scaled,
  type Wishes,
} from "../core/generator.ts";
import { LEVEL_DEFAULTS } from "../core/level.ts";
import type { Search } from "../core/search.ts";
import { QUICK_TITLE } from "../messages/level_titles.ts";
import { RICOCHET_PLACES } from "./places.ts";
import solver from "./solver.ts";
import type { RicochetLevel } from "./things/things.ts";

function* generate(wishes: Wishes): Search<RicochetLevel> {
  const random = randomFor(wishes);
  const [width, height] = wishes.upright ? [11, 16] : [18, 10];
  for (;;) {
    const h = Math.round(scaled(wishes.difficulty, 3, 6));
    const level: RicochetLevel = {
      ...LEVEL_DEFAULTS,
      ...QUICK_TITLE,
      format: 2,
      game: "ricochet",
      theme: placeFor(RICOCHET_PLACES, wishes, random),
      size: [width, height],
      bullets: 4,
      par: 1,
      bounces: 4,
      bulletSpeed: 45,
      bulletGravity: false,
      objects: [
        { type: "hero", x: between(random, 4, 12) / 4, y: 0.9 },
        { type: "wall", x: width / 2, y: h / 2, w: 1, h, angle: 0 },
        { type: "bandit", x: width - between(random, 4, 14) / 4, y: 0.9 },
      ],
    };
    const finding = yield* solver.solve(level, VERDICT_SEED);
    if (finding.verdict === "winnable") return { ...level, solution: finding.proof };
  }
}

const generator: LevelGenerator<RicochetLevel> = { version: 1, generate };

export default generator;
