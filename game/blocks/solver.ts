/** The verdict of a Blocks level: exact for a fixed supply, and a bot's best effort for bags. */
import { message } from "../core/message.ts";
import type { Search } from "../core/search.ts";
import type { Finding, Solver } from "../core/solver.ts";
import { fewestPieces } from "./problems.ts";
import { findPlan, type Result } from "./search/beam.ts";
import { findFilling } from "./search/filling/filling.ts";
import { perform } from "./search/perform.ts";
import { puzzleOf } from "./search/positions.ts";
import { study } from "./search/study.ts";
import type { BlocksLevel } from "./types.ts";

/** With fewer, trying every placement is as quick, and it finds the win with the fewest tucks. */
const FEWEST_TO_TILE = 5;

function* search(level: BlocksLevel, seed: number): Search<Result> {
  const puzzle = puzzleOf(level, seed);
  const result = fewestPieces(level) >= FEWEST_TO_TILE ? yield* findFilling(puzzle) : "gave up";
  return result === "gave up" ? yield* findPlan(puzzle) : result;
}

function* solve(level: BlocksLevel, seed: number): Search<Finding> {
  const { goal, pieces, garbageRows } = level;
  if (goal === "endless") return { verdict: "unknown", reason: message("blocks.endlessHasNoWin") };
  const needed = fewestPieces(level);
  if (pieces && pieces.length < needed) {
    const reason = message("blocks.shortSupply", { needed, found: pieces.length });
    return { verdict: "unwinnable", reason };
  }
  const plan = yield* search(level, seed);
  if (plan === "gave up") return { verdict: "unknown", reason: message("blocks.searchGaveUp") };
  if (plan === "exhausted") {
    // Bags and garbage come from the seed, and this search has covered only one.
    return pieces && garbageRows === 0
      ? { verdict: "unwinnable", reason: message("blocks.noPlacementWins") }
      : { verdict: "unknown", reason: message("blocks.notWithThisSeed") };
  }
  const proof = yield* perform(level, seed, plan);
  if (!proof) return { verdict: "unknown", reason: message("blocks.tooManyMoves") };
  return { verdict: "winnable", proof };
}

const solver: Solver<BlocksLevel> = { solve, study };

export default solver;
