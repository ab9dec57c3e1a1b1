import { Dices, PencilRuler, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../../core/level.ts";
import type { Label } from "../../../messages/catalogue.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { gameName, t, wordingOf } from "../../../ui/words/language.ts";
import { toastError } from "../../../ui/controls/notices.tsx";
import { hasServer } from "../../../ui/page/build_info.ts";
import type { View } from "../../../ui/view.ts";
import { loadOpening } from "../../files/file_intake.tsx";
import { ChallengeRow } from "../../challenges/home_row.tsx";
import { LevelPicture } from "../../picture.tsx";
import { dueLevel, type Listed } from "../../progress/due_level.ts";
import { pausedGames } from "../../progress/games.ts";
import { resultOf } from "../../progress/results.ts";
import { hrefs } from "../../routes.ts";
import { Modes, withoutModes } from "./modes.tsx";
import { dayOfDaily, PausedGames } from "./paused_games.tsx";
import { DailyTile, JourneyTile } from "./tiles.tsx";

/** The top of a game's page: the level to play now, the daily, the journey, and the other ways to play. */
export function Featured(
  { game, view, levels }: { game: string; view: View; levels: Listed[] },
): VNode {
  const [inQuickPlay, setInQuickPlay] = useState(false);
  const paused = pausedGames.list().map(([, kept]) => kept)
    .filter(({ replay }) => replay.level.game === game);
  const inOrder = withoutModes(levels, view);
  const due = dueLevel(inOrder, paused[0]);
  const underWay = paused.length > 0 || inOrder.some(resultOf);

  return (
    <>
      <div class="up-next">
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
                {underWay && (
                  <span class="clipped">{dayOfDaily(due.href) ?? wordingOf(due.level).title}</span>
                )}
              </Button>
            )}
            {view.modes && <Modes modes={view.modes} levels={levels} />}
          </div>
          {due && (
            <a href={due.href} tabIndex={-1} aria-hidden="true">
              <LevelPicture level={due.level} wholeId={due.wholeId} />
            </a>
          )}
        </section>
        <DailyTile game={game} />
        <JourneyTile game={game} />
        <div class="row other-ways">
          {view.QuickPlay && (
            <Button
              icon={Dices}
              label={t("app.quickPlay")}
              onClick={() => setInQuickPlay(true)}
            />
          )}
          <Button icon={PencilRuler} label={t("app.design")} href={hrefs.editor("new", game)} />
          {hasServer() && <ChallengeRow />}
        </div>
        {inQuickPlay && view.QuickPlay && (
          <Dialog
            title={t("app.quickPlay")}
            onClose={() => setInQuickPlay(false)}
          >
            <view.QuickPlay onPlay={playNow} />
          </Dialog>
        )}
      </div>
      <PausedGames games={paused.filter(({ href }) => href !== due?.href)} />
    </>
  );
}

function playNow(level: Level): void {
  loadOpening().then(({ playAnew }) => playAnew(level)).catch(toastError);
}
