import { ChevronLeft, ChevronRight, Flame, Play, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dailyId } from "../../level/daily_id.ts";
import { dateOfDay } from "../../level/days.ts";
import { GAME_NAMES } from "../../level/games.ts";
import { Button } from "../../ui/controls/button.tsx";
import { hasServer } from "../../ui/page/build_info.ts";
import { formatDay } from "../../ui/words/format.ts";
import { gameName, t } from "../../ui/words/language.ts";
import { ListPage } from "../pages/list_page.tsx";
import { Stars } from "../player/stars.tsx";
import { pausedGameAt } from "../progress/games.ts";
import { hrefs } from "../routes.ts";
import { dailyAt, streakOf, winOn } from "./days_won.ts";
import { monthOf, weekdayOf } from "./month.ts";
import { formatDayAs, Streak, WEEK } from "./streak.tsx";
import { useToday } from "./today.ts";

/** A game's dailies, a month at a time. Any day up to today opens. */
export function CalendarPage({ game }: { game: string }): VNode {
  const today = useToday();
  const [shown, setShown] = useState<number>(history.state?.month ?? today);
  const days = monthOf(shown);
  const [first, last] = [days[0], days.at(-1)!];
  const daysWon = days.filter((day) => winOn(game, day)).length;

  function show(day: number): void {
    // So that Back from a day finds the same month.
    history.replaceState({ ...history.state, month: day }, "");
    setShown(day);
  }

  return (
    <ListPage
      title={t("daily.title")}
      back={hrefs.home(game)}
      buttons={
        <>
          {hasServer() && (
            <Button
              compact="narrow"
              icon={Trophy}
              label={t("daily.todaysTable")}
              href={hrefs.scores(dailyId(game, dateOfDay(today)))}
            />
          )}
          <Button
            kind="primary"
            icon={Play}
            label={t("daily.today")}
            href={dailyAt(game, today).href}
          />
        </>
      }
    >
      <div class="calendar">
        <nav aria-label={t("app.games")}>
          {GAME_NAMES.map((name) => (
            <Tab key={name} game={name} today={today} open={name === game} />
          ))}
        </nav>
        <Streak game={game} />
        <header>
          <Button
            repeats
            compact="icon"
            icon={ChevronLeft}
            label={t("daily.monthBefore")}
            disabled={first === 0}
            onClick={() =>
              show(first - 1)}
          />
          <hgroup aria-live="polite">
            <h2>{formatDayAs(first, { month: "long", year: "numeric" })}</h2>
            <p class="muted">{t("daily.daysWon", { count: daysWon })}</p>
          </hgroup>
          <Button
            repeats
            compact="icon"
            icon={ChevronRight}
            label={t("daily.monthAfter")}
            disabled={last >= today}
            onClick={() =>
              show(last + 1)}
          />
        </header>
        <div class="month">
          <div class="weekdays caption" aria-hidden="true">
            {Array.from({ length: WEEK }, (_, index) => first - weekdayOf(first) + index)
              .map((day) => <span key={day}>{formatDayAs(day, { weekday: "short" })}</span>)}
          </div>
          <ol class="days">
            {days.map((day, index) => (
              <li key={day} style={{ gridColumn: weekdayOf(day) + 1 }}>
                {day > today
                  ? <span class="muted">{index + 1}</span>
                  : <Day game={game} day={day} number={index + 1} isToday={day === today} />}
              </li>
            ))}
          </ol>
        </div>
        <p class="muted">{t("daily.about")}</p>
      </div>
    </ListPage>
  );
}

function Tab({ game, today, open }: { game: string; today: number; open: boolean }): VNode {
  const count = streakOf(game, today);
  return (
    <a href={hrefs.calendar(game)} aria-current={open ? "page" : undefined}>
      {gameName(game)}
      {count > 0 && (
        <span class="streak lit" role="img" aria-label={t("app.streak", { count })}>
          <Flame size={15} /> {count}
        </span>
      )}
    </a>
  );
}

function Day(props: { game: string; day: number; number: number; isToday: boolean }): VNode {
  const { game, day } = props;
  const { href } = dailyAt(game, day);
  const win = winOn(game, day);
  const paused = pausedGameAt(href);
  const state = win ? t("app.stars", { count: win.stars }) : paused && t("app.inProgress");
  return (
    <a
      href={href}
      class={win ? "won" : paused ? "begun" : undefined}
      aria-current={props.isToday ? "date" : undefined}
      aria-label={[formatDay(dateOfDay(day)), state].filter(Boolean).join(": ")}
    >
      {props.number}
      {win && <Stars count={win.stars} size={10} />}
    </a>
  );
}
