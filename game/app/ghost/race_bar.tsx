import { Ghost as GhostIcon, type LucideIcon, User } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../../core/clamp.ts";
import type { State } from "../../core/state.ts";
import { announce } from "../../ui/controls/notices.tsx";
import { followState, type Session } from "../../ui/session.ts";
import type { View } from "../../ui/view.ts";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import type { Ghost } from "./ghost.ts";
import { createGhostSession } from "./ghost_session.ts";

interface Props {
  ghost: Ghost;
  player: Session;
  view: View;
}

/** The player and the ghost, a lane each. It has its own row, and so covers none of the board. */
export function RaceBar({ ghost, player, view }: Props): VNode {
  const [rival] = useState(() => createGhostSession(ghost, player));
  useLayoutEffect(() => rival.dispose, []);
  const { name, ending } = ghost;
  const finished = rival.phase.value === "over";
  useLayoutEffect(() => {
    if (finished) announce(t("share.ghostOver", { name, score: ending.score }));
  }, [finished]);

  function shareOf(state: State): number {
    if (state.outcome === "won") return 1;
    if (view.progress && !player.run.game.isEndless?.(state.level)) return view.progress(state);
    // A game without a goal is a race to the higher of the two scores.
    return state.score / Math.max(1, ending.score, player.state.score);
  }

  const [own, other] = [followState(player), followState(rival)];
  return (
    <div class="race-bar">
      {lane({ name: t("share.you"), icon: User, state: own, share: shareOf(own) })}
      {lane({ name, icon: GhostIcon, state: other, share: shareOf(other) })}
    </div>
  );
}

interface Lane {
  name: string;
  icon: LucideIcon;
  state: State;
  /** How far along it is, from 0 to 1. */
  share: number;
}

/** Called, not mounted: a state changes in place, so a component would not be drawn again. */
function lane({ name, icon: Icon, state, share }: Lane): VNode {
  const percent = Math.round(100 * clamp(share, 0, 1));
  return (
    <div class={`lane ${state.outcome}`}>
      <span class="clipped">{name}</span>
      <div
        class="track"
        role="progressbar"
        aria-label={name}
        aria-valuenow={percent}
        style={{ "--done": `${percent}%` }}
      >
        <Icon size={18} aria-hidden="true" />
      </div>
      <span class="points">{formatNumber(state.score)}</span>
    </div>
  );
}
