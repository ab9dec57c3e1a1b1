/** How people fared on an author's level or pack, and their latest games to watch. */
import { ChartColumn, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GamesTable } from "../../../game/app/pages/scores/games_table.tsx";
import { formatTime } from "../../../game/core/clock.ts";
import {
  type Play,
  PLAYS_KEPT,
  type Published,
} from "../../../game/library/community/community.ts";
import {
  loadEntry,
  loadPlayReplay,
  loadPlays,
} from "../../../game/library/community/community_client.ts";
import type { ListedEntry } from "../../../game/library/library.ts";
import { Button, type ButtonProps } from "../../../game/ui/controls/button.tsx";
import { Dialog } from "../../../game/ui/controls/dialog.tsx";
import { toastError } from "../../../game/ui/controls/notices.tsx";
import { hasServer } from "../../../game/ui/page/build_info.ts";
import { formatNumber, formatShare } from "../../../game/ui/words/format.ts";
import { t } from "../../../game/ui/words/language.ts";
import { closeOverlays, dialog, player, showDialog } from "../../overlays.ts";
import { Pending } from "../../pending.tsx";
import { watch } from "../../playing.tsx";
import { refreshLists, useListing } from "../listing.ts";

/** A static site has no plays, and so no button. */
export function PlaysButton(
  { item, compact }: { item: Published } & Pick<ButtonProps, "compact">,
): VNode | null {
  const [open, setOpen] = useState(false);
  if (!hasServer()) return null;
  return (
    <>
      <Button
        compact={compact}
        icon={ChartColumn}
        label={t("community.howPeopleFared")}
        onClick={() => setOpen(true)}
      />
      {open && <PlaysDialog item={item} onClose={() => setOpen(false)} />}
    </>
  );
}

function PlaysDialog({ item, onClose }: { item: Published; onClose(): void }): VNode {
  const { value, failure } = useListing(() => Promise.all([loadEntry(item), loadPlays(item)]), []);
  const [entry, plays = []] = value ?? [];
  return (
    <Dialog wide class="plays" title={t("community.howPeopleFared")} onClose={onClose}>
      {!entry ? <Pending failure={failure} onRetry={refreshLists} /> : (
        <>
          <div class="row spread">
            <h3 class="clipped">{entry.title}</h3>
            <Button
              compact="narrow"
              icon={RotateCw}
              label={t("community.refresh")}
              onClick={refreshLists}
            />
          </div>
          <Figures entry={entry} plays={plays} />
          {plays.length === 0
            ? <p class="empty-list">{t("community.noPlays")}</p>
            : <Games item={item} plays={plays} />}
          <p class="muted">{t("community.playsAdvice", { count: PLAYS_KEPT })}</p>
        </>
      )}
    </Dialog>
  );
}

function Figures({ entry, plays: latest }: { entry: ListedEntry; plays: Play[] }): VNode {
  const { plays = 0, wins = 0, likes = 0 } = entry;
  const times = latest.filter(({ outcome }) => outcome === "won").map(({ duration }) => duration);
  const median = times.sort((a, b) => a - b).at(times.length / 2);
  const figures = [
    [t("community.plays"), formatNumber(plays)],
    [t("community.cleared"), plays > 0 ? formatShare(wins / plays) : "–"],
    [t("community.usualWin"), median === undefined ? "–" : formatTime(median)],
    [t("community.likes"), formatNumber(likes)],
  ];
  return (
    <dl class="play-figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Games({ item, plays }: { item: Published; plays: Play[] }): VNode {
  return (
    <GamesTable
      label={t("community.plays")}
      games={plays.map(({ level, duration, ...play }) => ({
        ...play,
        level: item.shelf === "packs" ? String(level + 1) : undefined,
        time: duration,
      }))}
      watch={(id) => ({ onClick: () => watchPlay(item, id).catch(toastError) })}
    />
  );
}

/** The list comes back after the replay, ready for the next game. */
async function watchPlay(item: Published, play: string): Promise<void> {
  const before = dialog.peek();
  const replay = await loadPlayReplay(item, play);
  if (dialog.peek() !== before) return;
  watch(replay);
  const address = location.hash;
  const stop = player.subscribe((shown) => {
    if (shown) return;
    stop();
    if (location.hash === address) showDialog(<PlaysDialog item={item} onClose={closeOverlays} />);
  });
}
