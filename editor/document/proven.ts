import { hasErrors, type Level } from "../../game/core/level.ts";
import { proofFault } from "../../game/core/replay.ts";
import { loadFormat, loadGame } from "../../game/level/games.ts";
import type { LevelDocument } from "./document.ts";
import type { Judge } from "./judge.ts";
import { playsTheSame, withProof } from "./levels.ts";

const PATIENCE_MS = 1500;

/**
 * The level as it is now, to be saved or sent, with a proof only if that holds. It waits a moment
 * for the solver, and then makes do with checking the last proof.
 */
export async function provenLevel({ level, judge }: LevelDocument): Promise<Level> {
  const subject = level.peek();
  const candidate = judge.candidate();
  await verdictOrTimeout(judge);
  const { assessment } = judge.judgement.peek();
  if (assessment && playsTheSame(subject, level.peek())) {
    return withProof(subject, assessment.proof);
  }
  return withCheckedProof(withProof(subject, candidate));
}

/** Drops a `solution` that does not hold, or cannot be checked because the rules fail to load. */
export async function withCheckedProof(level: Level): Promise<Level> {
  if (!level.solution) return level;
  const parts = await Promise.all([loadFormat(level.game), loadGame(level.game)]).catch(() => {});
  const holds = parts && !hasErrors(parts[0].problems(level)) &&
    !proofFault(parts[1], level, level.solution);
  return holds ? level : withProof(level, undefined);
}

async function verdictOrTimeout(judge: Judge): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, PATIENCE_MS);
  const unsubscribe = judge.judgement.subscribe(({ phase }) => {
    if (phase !== "assessing") resolve();
  });
  await promise;
  clearTimeout(timer);
  unsubscribe();
}
