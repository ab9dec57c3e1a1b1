/** Makes Blocks levels: a few lines to clear with a fixed supply. */
import { VERDICT_SEED } from "../core/assess.ts";
import { type LevelGenerator, oneOf, randomFor, scaled, type Wishes } from "../core/generator.ts";
import type { Search } from "../core/search.ts";
import { QUICK_WORDING } from "../messages/blocks_titles.ts";
import { BLANK_LEVEL } from "./blank.ts";
import { KINDS } from "./field/pieces.ts";
import solver from "./solver.ts";
import type { BlocksLevel } from "./types.ts";

function* generate(wishes: Wishes): Search<BlocksLevel> {
  const random = randomFor(wishes);
  const lines = Math.round(scaled(wishes.difficulty, 2, 6));
  for (;;) {
    const pieces = Array.from({ length: 2 * lines + 4 }, () => oneOf(random, KINDS)).join("");
    const level: BlocksLevel = { ...BLANK_LEVEL, ...QUICK_WORDING, size: [8, 12], lines, pieces };
    const finding = yield* solver.solve(level, VERDICT_SEED);
    if (finding.verdict === "winnable") return { ...level, solution: finding.proof };
  }
}

const generator: LevelGenerator<BlocksLevel> = { version: 1, generate };

export default generator;
