/** What a daily adds to the player, and the calendar. */
import { ArrowRight, CalendarDays } from "lucide-preact";
import type { VNode } from "preact";
import { GAME_NAMES } from "../../level/games.ts";
import type { Label } from "../../messages/catalogue.ts";
import { Button } from "../../ui/controls/button.tsx";
import type { Session } from "../../ui/session.ts";
import { t } from "../../ui/words/language.ts";
import type { Found } from "../pages/find_level.ts";
import { hrefs } from "../routes.ts";
import { CopyResult } from "./copy_result.tsx";
import { dailyAt, winOn } from "./days_won.ts";
import { findDaily } from "./find_daily.ts";
import { Streak, Week } from "./streak.tsx";
import { today } from "./today.ts";

export { CalendarPage } from "./calendar_page.tsx";

export async function findToPlay(game: string, date: string): Promise<Found> {
  const found = await findDaily(game, date);
  return {
    ...found,
    extras: {
      intro: () => <Standing game={game} />,
      afterResult: (session) => <AfterResult game={game} day={found.day} session={session} />,
    },
  };
}

function Standing({ game }: { game: string }): VNode {
  return (
    <div class="daily-standing">
      <div class="row">
        <Streak game={game} />
        <Button
          kind="quiet"
          compact="icon"
          icon={CalendarDays}
          label={t("app.calendar")}
          href={hrefs.calendar(game)}
        />
      </div>
      <Week game={game} />
    </div>
  );
}

function AfterResult(props: { game: string; day: number; session: Session }): VNode | null {
  const { game, day, session } = props;
  if (session.state.outcome !== "won") return null;
  // After a day that was missed, this game's own daily may still be waiting.
  const waiting = [...day === today() ? [] : [game], ...GAME_NAMES.filter((name) => name !== game)]
    .find((name) => !winOn(name, today()));
  return (
    <>
      <Standing game={game} />
      <CopyResult run={session.run} day={day}>
        {waiting && (
          <Button
            icon={ArrowRight}
            label={t(waiting === game ? "daily.today" : `app.daily-${waiting}` as Label)}
            shortcut="N"
            href={dailyAt(waiting, today()).href}
          />
        )}
      </CopyResult>
    </>
  );
}
