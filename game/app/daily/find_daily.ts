import { message, Refusal } from "../../core/message.ts";
import { dailyId } from "../../level/daily_id.ts";
import { dayNumber } from "../../level/days.ts";
import { GAME_NAMES } from "../../level/games.ts";
import { hasServer } from "../../ui/page/build_info.ts";
import { ask } from "../../ui/solving/ask.ts";
import type { Found } from "../pages/find_level.ts";
import { madeOnce } from "../progress/made_levels.ts";
import { hrefs } from "../routes.ts";
import { dailyAt } from "./days_won.ts";
import { today } from "./today.ts";

/** Any date opens, but one that is yet to come has no table. */
export async function findDaily(game: string, date: string): Promise<Found & { day: number }> {
  const day = dayNumber(date);
  if (day === undefined || !GAME_NAMES.includes(game)) throw new Refusal(message("app.noSuchPage"));
  return {
    ...dailyAt(game, day),
    ...await madeOnce(dailyId(game, date), () => ask(game).daily(day)),
    id: hasServer() && day <= today() ? dailyId(game, date) : undefined,
    date,
    day,
    remixable: true,
    list: hrefs.home(game),
  };
}
