import { Check, Flame } from "lucide-preact";
import type { VNode } from "preact";
import { dateOfDay } from "../../level/days.ts";
import { language, t } from "../../ui/words/language.ts";
import { streakOf, winOn } from "./days_won.ts";
import { useToday } from "./today.ts";

export const WEEK = 7;

export function formatDayAs(day: number, parts: Intl.DateTimeFormatOptions): string {
  return new Date(dateOfDay(day)).toLocaleDateString(language.value, { ...parts, timeZone: "UTC" });
}

export function Streak({ game }: { game: string }): VNode {
  const count = streakOf(game, useToday());
  return (
    <strong class={`streak ${count ? "lit" : ""}`}>
      <Flame size={20} aria-hidden="true" />
      {count ? t("app.streak", { count }) : t("daily.noStreak")}
    </strong>
  );
}

/** The last seven days at a glance. The calendar says the same to a screen reader. */
export function Week({ game }: { game: string }): VNode {
  const today = useToday();
  return (
    <ol class="week" aria-hidden="true">
      {Array.from({ length: WEEK }, (_, index) => today - WEEK + 1 + index).map((day) => (
        <li key={day} class={`${winOn(game, day) ? "won" : ""} ${day === today ? "today" : ""}`}>
          {winOn(game, day) ? <Check size={15} /> : formatDayAs(day, { weekday: "narrow" })}
        </li>
      ))}
    </ol>
  );
}
