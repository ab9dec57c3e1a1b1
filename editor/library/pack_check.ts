import { hasErrors, type Level } from "../../game/core/level.ts";
import { type Message, message } from "../../game/core/message.ts";
import { loadFormat } from "../../game/level/games.ts";
import type { Solving } from "../document/assessor.ts";
import { withProof } from "../document/levels.ts";
import { withCheckedProof } from "../document/proven.ts";
import { salvage } from "../storage/salvage.ts";

export interface CheckedLevel {
  /** With a proof only if that holds. */
  level: Level;
  /** Why players could not finish it. */
  fault?: Message;
}

/** A level as a pack's file should hold it. Without `ask`, it gets no search for a verdict. */
export async function checkForPack(
  stored: Level,
  ask?: (game: string) => ReturnType<Solving["ask"]>,
): Promise<CheckedLevel> {
  const { level, dropped } = await salvage(stored);
  const problems = (await loadFormat(level.game)).problems(level);
  const error = problems.find(({ severity }) => severity === "error") ?? dropped[0];
  if (hasErrors(problems) || !ask) {
    return { level: await withCheckedProof(level), fault: error?.message };
  }
  const { verdict, proof } = await ask(level.game).assess(level);
  const fault = verdict === "unwinnable" ? message("library.cannotBeWon") : error?.message;
  return { level: withProof(level, proof), fault };
}
