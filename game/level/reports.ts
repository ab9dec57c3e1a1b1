/** What the commands print and the library returns about a level or a replay. */
import { assess, type Assessment } from "../core/assess.ts";
import { firstError, hasErrors, type Level, type Problem } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import { readEnding, type Replay } from "../core/replay.ts";
import type { Outcome } from "../core/state.ts";
import { drive } from "./drive.ts";
import { inEnglish } from "./english.ts";
import { loadFormat, loadGame, loadSolver } from "./games.ts";

export interface LevelReport extends Omit<Assessment, "proof"> {
  /** Where it was asked for and could be measured. */
  difficulty?: number;
}

export type ProblemInEnglish = Pick<Problem, "severity" | "path"> & { message: string };

/** Beside these, each game adds its `summary`. */
export type Ending = { outcome: Outcome; score: number; lives: number; time: number };

/** `problems` are those known without a search: the reader's warnings and the game's own. */
export async function reportOn(
  level: Level,
  problems: Problem[],
  { study = false } = {},
): Promise<LevelReport> {
  if (hasErrors(problems)) return { problems, verdict: null };
  const [game, solver] = [await loadGame(level.game), await loadSolver(level.game)];
  const { verdict, reason, proof, problems: found } = await drive(assess(game, solver, level));
  const report = { problems: [...problems, ...found], verdict, reason };
  if (!study) return report;
  return { ...report, difficulty: (await drive(solver.study(level, proof))).difficulty };
}

export function reportInEnglish({ problems, verdict, reason }: LevelReport): {
  problems: ProblemInEnglish[];
  verdict: LevelReport["verdict"];
  reason?: string;
} {
  const why = reason && { reason: inEnglish(reason) };
  return { problems: problems.map(problemInEnglish), verdict, ...why };
}

export function problemInEnglish({ severity, path, message }: Problem): ProblemInEnglish {
  return { severity, path, message: inEnglish(message) };
}

/** Throws a `Refusal` if the level has an error or a move is illegal. */
export async function reportEnding(replay: Replay): Promise<Ending> {
  const { level } = replay;
  const reason = firstError((await loadFormat(level.game)).problems(level));
  if (reason) throw new Refusal(message("imports.cannotPlay", { reason }));
  const game = await loadGame(level.game);
  return readEnding(game, replay, ({ state }) => {
    const { outcome, score, lives, time } = state;
    return { outcome, score, lives, time, ...game.summary(state) };
  });
}
