import { message } from "../../../core/message.ts";
import { loadGame } from "../../../level/games.ts";
import { levelKey } from "../../../level/level_key.ts";
import { toast } from "../../../ui/controls/notices.tsx";
import { type Attempt, levelOf } from "../../player/attempt.ts";
import { forgetGame, gameToResume, type Visit, withoutPictures } from "../../progress/games.ts";
import { relaxed } from "../../progress/preferences.ts";
import type { Found } from "../find_level.ts";

export function newAttempt({ level, seed, dealer, setup }: Found): Attempt {
  return { level, seed, dealer, setup, relaxed: !setup && relaxed.peek() };
}

/** Goes on with the stored game, if there is one and its level has not been changed since. */
export async function firstAttempt(found: Found, visit: Visit): Promise<Attempt> {
  const kept = gameToResume(found.href, visit);
  if (!kept) return newAttempt(found);
  const attempt = { ...newAttempt(found), relaxed: kept.relaxed, resume: kept.replay };
  const played = kept.relaxed ? levelOf(attempt, await loadGame(found.level.game)) : found.level;
  // A stored level too damaged to have a key is not the same level.
  const keptKey = await levelKey(kept.replay.level).catch(() => {});
  if (await levelKey(withoutPictures(played)) === keptKey) return attempt;
  toast(message("app.levelChanged"));
  forgetGame(found.href, kept.replay);
  return newAttempt(found);
}
