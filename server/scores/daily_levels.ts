/** The daily levels, which the server makes for itself so that it need trust no player's copy. */
import { message } from "../../game/core/message.ts";
import type { Daily } from "../../game/level/dailies.ts";
import { partsOfDailyId } from "../../game/level/daily_id.ts";
import { dayNow, dayNumber } from "../../game/level/days.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import type { ScoreChecker } from "./score_checker.ts";

/** The furthest that any clock on Earth is ahead of UTC. */
const EARLIEST_ZONE_MINUTES = 14 * 60;
const LEVELS_KEPT = 60;

/**
 * For the id of a daily, gives the way to its level; for any other id, nothing. A level is made in
 * the checker's worker, and only once it is needed.
 */
export function dailyLevels(
  checker: ScoreChecker,
): (id: string) => (() => Promise<Daily>) | undefined {
  const made = new Map<string, Promise<Daily>>();

  function levelOf(id: string, game: string, day: number): Promise<Daily> {
    if (day > dayNow(EARLIEST_ZONE_MINUTES)) {
      throw new LibraryError("invalid", message("daily.notYet"));
    }
    const daily = made.get(id) ?? checker.makeDaily(game, day);
    // The one asked for last is the last to be dropped.
    made.delete(id);
    made.set(id, daily);
    if (made.size > LEVELS_KEPT) made.delete(made.keys().next().value!);
    daily.catch(() => made.delete(id));
    return daily;
  }

  return (id) => {
    const [game = "", date = ""] = partsOfDailyId(id) ?? [];
    const day = dayNumber(date);
    if (GAME_NAMES.includes(game) && day !== undefined) return () => levelOf(id, game, day);
  };
}
