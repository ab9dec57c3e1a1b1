/** Decides what a replay is worth on a level's score table. */
import { hasErrors, type Level } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import { readEnding, type Replay } from "../core/replay.ts";
import type { Proof } from "../core/moves.ts";
import { playableContent } from "../level/content.ts";
import { drive } from "../level/drive.ts";
import { loadFormat, loadGame, loadSolver } from "../level/games.ts";

const NAME_LENGTH = 80;

export interface Judgement {
  score: number;
  duration: number;
  /** The replay without its level, which the table stands for. */
  proof: Proof;
}

/** A player's name as a table shows it. Throws a `Refusal` if it is not one. */
export function checkName(name: unknown): string {
  const text = typeof name === "string" ? name.toWellFormed().replace(/\p{Cc}+/gu, " ").trim() : "";
  if (text && [...text].length <= NAME_LENGTH) return text;
  throw new Refusal(message("server.badName", { most: NAME_LENGTH }), "name");
}

/** Plays a replay again. Throws a `Refusal` unless it is a fair, finished game of `level`. */
export async function judge(level: Level, { level: played, ...proof }: Replay): Promise<Judgement> {
  if (await playableContent(played) !== await playableContent(level)) {
    throw new Refusal(message("server.otherLevel"), "replay.level");
  }
  if (hasErrors((await loadFormat(level.game)).problems(level))) {
    throw new Refusal(message("server.unplayable"));
  }
  // The stored level takes the place of the player's copy, whose `solution` could vouch for any deal.
  const replay = { ...proof, level };
  const game = await loadGame(level.game);
  const { outcome, score, time } = readEnding(game, replay, ({ state }) => ({ ...state }));
  if (outcome === "playing") throw new Refusal(message("server.unfinished"), "replay");
  if (outcome === "lost" && !game.isEndless?.(level)) {
    throw new Refusal(message("server.notWon"), "replay");
  }
  const { audit } = await loadSolver(level.game);
  const fault = audit && await drive(audit(replay));
  if (fault) throw new Refusal(fault, "replay");
  return { score, duration: time, proof };
}
