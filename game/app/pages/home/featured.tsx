import { CalendarDays, Dices, PencilRuler, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../../core/level.ts";
import type { Label } from "../../../messages/catalogue.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { gameName, t, wordingOf } from "../../../ui/words/language.ts";
import { toastError } from "../../../ui/controls/notices.tsx";
import type { View } from "../../../ui/view.ts";
import { loadOpening } from "../../files/file_intake.tsx";
import { useToday } from "../daily.ts";
import { dailyAt } from "../find_level.ts";
import { LevelPicture } from "../../picture.tsx";
import { dueLevel, type Listed } from "../../progress/due_level.ts";
import { pausedGames } from "../../progress/games.ts";
import { resultOf } from "../../progress/results.ts";
import { hrefs } from "../../routes.ts";
import { Stars } from "../../player/stars.tsx";
import { Modes } from "./modes.tsx";
import { PausedGames } from "./paused_games.tsx";

/** The top of a game's page: the level to play now, and the other ways to play. */
export function Featured(
  { game, view, levels }: { game: string; view: View; levels: Listed[] },
): VNode {
  const [inQuickPlay, setInQuickPlay] = useState(false);
  const paused = pausedGames.list().map(([, kept]) => kept)
    .filter(({ replay }) => replay.level.game === game);
  // A mode has its own button, and playing one must not lose the place in the packs.
  const inOrder = levels.filter(({ href }) =>
    !view.modes?.some(({ id }) => hrefs.level(id) === href)
  );
  const due = dueLevel(inOrder, paused[0]);
  const underWay = paused.length > 0 || inOrder.some(resultOf);
  const daily = resultOf(dailyAt(game, useToday()));

  return (
    <>
      <section class="featured">
        <div class="pitch">
          <h2>{gameName(game)}</h2>
          <p class="tagline">{t(`${game}.tagline` as Label)}</p>
          {due && (
            <Button
              class="hero"
              kind="primary"
              icon={Play}
              label={t(underWay ? "app.continue" : "app.play")}
              href={due.href}
            >
              {underWay && <span class="clipped">{wordingOf(due.level).title}</span>}
            </Button>
          )}
          {view.modes && <Modes modes={view.modes} levels={levels} />}
          <div class="row">
            {view.daily && (
              <Button icon={CalendarDays} label={t("app.daily")} href={hrefs.daily(game)}>
                {daily && <Stars count={daily.stars} size={14} />}
              </Button>
            )}
            {view.QuickPlay && (
              <Button
                icon={Dices}
                label={t("app.quickPlay")}
                onClick={() => setInQuickPlay(true)}
              />
            )}
            <Button icon={PencilRuler} label={t("app.design")} href={hrefs.editor("new", game)} />
          </div>
        </div>
        {due && (
          <a href={due.href} tabIndex={-1} aria-hidden="true">
            <LevelPicture level={due.level} wholeId={due.wholeId} />
          </a>
        )}
        {inQuickPlay && view.QuickPlay && (
          <Dialog
            title={t("app.quickPlay")}
            onClose={() => setInQuickPlay(false)}
          >
            <view.QuickPlay onPlay={playNow} />
          </Dialog>
        )}
      </section>
      <PausedGames games={paused.filter(({ href }) => href !== due?.href)} />
    </>
  );
}

function playNow(level: Level): void {
  loadOpening().then(({ playAnew }) => playAnew(level)).catch(toastError);
}
