/** Works out the verdict and difficulty that a list shows for a level, or for a pack's levels. */
import { assess } from "../../game/core/assess.ts";
import type { Game } from "../../game/core/game.ts";
import type { Level } from "../../game/core/level.ts";
import { Refusal } from "../../game/core/message.ts";
import type { Proof } from "../../game/core/moves.ts";
import type { Search } from "../../game/core/search.ts";
import type { Solver, Verdict } from "../../game/core/solver.ts";
import { loadGame, loadSolver } from "../../game/level/games.ts";
import type { Rating } from "../../game/library/community/community.ts";
import { endingOf } from "../../game/library/replay_ending.ts";

/** Runs a search to its end, or gives nothing if the time for it has run out. */
export type RunSearch = <T>(search: Search<T>) => Promise<T | undefined>;

/** A pack takes the first of these that any of its levels has. */
const WORST_FIRST: Verdict[] = ["unwinnable", "unknown", "winnable"];

/** Verdicts come before difficulties, since they matter more if the time runs out. */
export async function rate(levels: Level[], run: RunSearch): Promise<Rating> {
  const found: { verdict: Verdict | null; proof?: Proof }[] = [];
  for (const level of levels) {
    const search = verdictOf(await loadGame(level.game), await loadSolver(level.game), level);
    found.push(await run(search) ?? { verdict: "unknown" });
  }
  const verdict = WORST_FIRST.find((one) => found.some((it) => it.verdict === one)) ?? null;
  const measured: number[] = [];
  for (const [index, level] of verdict === "unwinnable" ? [] : levels.entries()) {
    const study = await run((await loadSolver(level.game)).study(level, found[index].proof));
    if (study?.difficulty !== undefined) measured.push(study.difficulty);
  }
  const mean = measured.reduce((sum, one) => sum + one, 0) / measured.length;
  return { verdict, difficulty: measured.length > 0 ? Math.floor(mean * 1000) / 1000 : null };
}

function* verdictOf(game: Game, solver: Solver, level: Level): ReturnType<typeof assess> {
  try {
    // `assess` runs the sender's proof without a break, so first see that it ends in good time.
    if (level.solution) yield* endingOf(game, { ...level.solution, level });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return yield* assess(game, solver, level);
}
