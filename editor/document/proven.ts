import { hasErrors, type Level } from "../../game/core/level.ts";
import { proofFault } from "../../game/core/replay.ts";
import { loadFormat, loadGame } from "../../game/level/games.ts";
import type { LevelDocument } from "./document.ts";
import type { Assessor } from "./assessor.ts";
import { withProof } from "./levels.ts";

const PATIENCE_MS = 1500;

/**
 * The level as it is now, to be saved or sent, with a proof only if that holds. It waits a moment
 * for the solver, and if that is still busy, runs the last proof instead.
 */
export async function provenLevel({ level, assessor }: LevelDocument): Promise<Level> {
  const subject = level.peek();
  const candidate = assessor.candidate();
  await verdictOrTimeout(assessor);
  const { assessment } = assessor.report.peek();
  if (assessment && assessor.covers(subject)) {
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

async function verdictOrTimeout({ report }: Assessor): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    const unsubscribe = report.subscribe(({ phase }) => phase !== "assessing" && resolve());
    stop = () => {
      clearTimeout(timer);
      unsubscribe();
    };
  });
  stop();
}
