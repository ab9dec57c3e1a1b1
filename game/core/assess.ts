import type { Game } from "./game.ts";
import type { Level, Problem } from "./level.ts";
import { type Message, message } from "./message.ts";
import { proofFault } from "./replay.ts";
import type { Proof } from "./moves.ts";
import type { Search } from "./search.ts";
import type { Solver, Verdict } from "./solver.ts";

export interface Assessment {
  /** `null` for an endless level. */
  verdict: Verdict | null;
  /** The level's own `solution` if that holds, otherwise one just found. */
  proof?: Proof;
  /** Why the verdict is not `winnable`, where the solver can say. */
  reason?: Message;
  /** Warnings beside those of `LevelFormat.problems`. */
  problems: Problem[];
}

/** Every search for a verdict uses this seed, so that a level always gets the same verdict. */
export const VERDICT_SEED = 1;

/** Gives a level without errors its verdict. Its `solution` is run again, never trusted. */
export function* assess(game: Game, solver: Solver, level: Level): Search<Assessment> {
  const problems = solver.inspect ? yield* solver.inspect(level) : [];
  if (game.isEndless?.(level)) return { verdict: null, problems };
  if (level.solution) {
    const reason = proofFault(game, level, level.solution);
    if (!reason) return { verdict: "winnable", proof: level.solution, problems };
    const warning = message("app.proofFails", { reason });
    problems.push({ severity: "warning", path: "solution", message: warning });
  }
  return { ...yield* solver.solve(level, VERDICT_SEED), problems };
}
