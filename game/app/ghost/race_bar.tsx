import { Ghost as GhostIcon, type LucideIcon, User } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../ui/controls/notices.tsx";
import { followState, type Session } from "../../ui/session.ts";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import type { Ghost } from "./ghost.ts";
import { createGhostSession } from "./ghost_session.ts";

/** The player and the ghost, a lane each. It has its own row, and so covers none of the board. */
export function RaceBar({ ghost, player }: { ghost: Ghost; player: Session }): VNode {
  const [rival] = useState(() => createGhostSession(ghost, player));
  useLayoutEffect(() => rival.dispose, []);
  const { name, ending } = ghost;
  const finished = rival.phase.value === "over";
  useLayoutEffect(() => {
    if (finished) announce(t("share.ghostOver", { name, score: ending.score }));
  }, [finished]);
  // A game without a goal is a race to the higher of the two scores.
  const goal = Math.max(1, ending.score, followState(player).score);
  return (
    <div class="race-bar">
      <Lane name={t("share.you")} icon={User} session={player} goal={goal} />
      <Lane name={name} icon={GhostIcon} session={rival} goal={goal} />
    </div>
  );
}

interface LaneProps {
  name: string;
  icon: LucideIcon;
  session: Session;
  goal: number;
}

function Lane({ name, icon: Icon, session, goal }: LaneProps): VNode {
  const state = followState(session);
  const { game } = session.run;
  const share = game.isEndless?.(state.level) ? state.score / goal : state.score / goal;
  const percent = state.outcome === "won" ? 100 : Math.round(100 * share);
  return (
    <div class={`lane ${session.watching ? "ghost" : ""} ${state.outcome}`}>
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
