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
import { today } from "../daily.ts";
import type { Listed } from "../pack_section.tsx";
import { LevelPicture } from "../../picture.tsx";
import { bests, unfinished } from "../../progress/progress.ts";
import { hrefs } from "../../routes.ts";
import { Stars } from "../../player/stars.tsx";

/** The top of a game's page: the level to play now, and the other ways to play. */
export function Featured(
  { game, view, levels }: { game: string; view: View; levels: Listed[] },
): VNode {
  const [inQuickPlay, setInQuickPlay] = useState(false);
  const kept = unfinished[game].value;
  const lastPlayed = levels.findLastIndex(({ href }) => bests.value[href]);
  const due = kept
    ? { href: kept.href, level: kept.replay.level }
    : levels[lastPlayed + 1] ?? levels.find(({ href }) => !bests.value[href]) ?? levels.at(0);
  const underWay = kept !== null || lastPlayed >= 0;
  const daily = hrefs.daily(game, today());

  return (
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
        <div class="row">
          {view.daily && (
            <Button icon={CalendarDays} label={t("app.daily")} href={daily}>
              {bests.value[daily] && <Stars count={bests.value[daily].stars} size={14} />}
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
          <LevelPicture level={due.level} />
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
  );
}

function playNow(level: Level): void {
  import("../../files/opening.ts").then(({ playLevel }) => playLevel(level)).catch(toastError);
}
