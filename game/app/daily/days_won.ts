/** The calendar and the streak have no store of their own: they are read from the results. */
import { dateOfDay } from "../../level/days.ts";
import { addressKey, type Filed, type Result, resultOf } from "../progress/results.ts";
import { hrefs } from "../routes.ts";

/** Two dates can have one level with two deals, so a daily's result is filed by its address. */
export function dailyAt(game: string, day: number): Filed {
  const href = hrefs.daily(game, dateOfDay(day));
  return { href, key: addressKey(href) };
}

export function winOn(game: string, day: number): Result | undefined {
  return resultOf(dailyAt(game, day));
}

/** The days won in a row up to today. Until today's is won, up to yesterday. */
export function streakOf(game: string, today: number): number {
  const last = winOn(game, today) ? today : today - 1;
  let days = 0;
  while (winOn(game, last - days)) days++;
  return days;
}
