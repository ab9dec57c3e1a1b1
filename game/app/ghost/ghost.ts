/** A ghost is somebody's finished game, played again beside the player's own. */
import type { Level } from "../../core/level.ts";
import { message, Refusal } from "../../core/message.ts";
import type { Rank } from "../../core/rank.ts";
import { type Replay, replayOf } from "../../core/replay.ts";
import type { State } from "../../core/state.ts";
import type { NamedGame } from "../../level/dare.ts";
import { drive } from "../../level/drive.ts";
import { loadGame } from "../../level/games.ts";
import { NAME_LENGTH } from "../../library/library.ts";
import { endingOf } from "../../library/replay_ending.ts";

export type Ending = Pick<State, "outcome" | "score" | "time">;

export interface Ghost {
  name: string;
  replay: Replay;
  ending: Ending;
}

/** Plays the game again to learn how it ended. Throws a `Refusal` unless it is legal and finished. */
export async function ghostOf(level: Level, { name, proof }: NamedGame): Promise<Ghost> {
  const replay = replayOf(level, proof);
  const { outcome, score, time } = await drive(endingOf(await loadGame(level.game), replay));
  if (outcome === "playing") throw new Refusal(message("share.unfinishedGame"));
  const shown = [...name.trim()].slice(0, NAME_LENGTH).join("") || "?";
  return { name: shown, replay, ending: { outcome, score, time } };
}

/** Above 0 if `a` did better: a win beats a loss, then what the level is ranked by, then the other. */
export function compareEndings(a: Ending, b: Ending, rank: Rank = "score"): number {
  const won = ({ outcome }: Ending): number => Number(outcome === "won");
  const [higher, quicker] = [a.score - b.score, won(a) && b.time - a.time];
  return won(a) - won(b) || (rank === "time" ? quicker || higher : higher || quicker);
}
