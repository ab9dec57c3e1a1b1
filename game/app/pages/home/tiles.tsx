import { CalendarDays, Flame, Route } from "lucide-preact";
import type { VNode } from "preact";
import type { Label } from "../../../messages/catalogue.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { t } from "../../../ui/words/language.ts";
import { dailyAt, streakOf, winOn } from "../../daily/days_won.ts";
import { useToday } from "../../daily/today.ts";
import { journeys } from "../../journey/saved.ts";
import { Stars } from "../../player/stars.tsx";
import { pausedGameAt } from "../../progress/games.ts";
import { hrefs } from "../../routes.ts";

export function DailyTile({ game }: { game: string }): VNode {
  const today = useToday();
  const win = winOn(game, today);
  const count = streakOf(game, today);
  const isBegun = pausedGameAt(dailyAt(game, today).href);
  return (
    <div class={`card tile ${win ? "lit" : ""}`}>
      <Flame size={30} aria-hidden="true" />
      <a href={hrefs.daily(game)}>{t(`app.daily-${game}` as Label)}</a>
      <p class="row muted">
        {win ? <Stars count={win.stars} /> : t(isBegun ? "app.inProgress" : "app.dailyWaits")}
        {count > 0 && <b>{t("app.streak", { count })}</b>}
      </p>
      <Button
        compact="icon"
        icon={CalendarDays}
        label={t("app.calendar")}
        href={hrefs.calendar(game)}
      />
    </div>
  );
}

export function JourneyTile({ game }: { game: string }): VNode {
  const { stage = 1, lives = 0, best = { stage } } = journeys.get(game) ?? {};
  return (
    <div class="card tile">
      <Route size={30} aria-hidden="true" />
      <a href={hrefs.journey(game)}>{t("app.journey")}</a>
      <p class="row muted">
        {lives > 0 && <b>{t("app.stage", { stage })}</b>}
        {lives > 0 ? t("app.lives", { count: lives }) : t("app.journeyWaits")}
        {best.stage > (lives ? stage : 1) && <span>{t("app.bestStage", best)}</span>}
      </p>
    </div>
  );
}
