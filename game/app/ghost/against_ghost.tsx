/** What a ghost adds to a player: its dare before the start, the race bar, and who won. */
import { Ghost as GhostIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatExactTime, formatTime } from "../../core/clock.ts";
import { rankOf } from "../../core/rank.ts";
import type { Session } from "../../ui/session.ts";
import { t } from "../../ui/words/language.ts";
import type { PlayerProps } from "../player/player_props.ts";
import { compareEndings, type Ghost } from "./ghost.ts";
import { RaceBar } from "./race_bar.tsx";
import { Versus } from "./versus.tsx";

export type GhostProps = Pick<PlayerProps, "intro" | "aboveBoard" | "comparison">;

/** Needs the `share` messages and the later styles. `reply` is shown under the two results. */
export function againstGhost(
  ghost: Ghost,
  reply?: (session: Session) => ComponentChildren,
): GhostProps {
  return {
    intro: () => <DareNote ghost={ghost} />,
    aboveBoard: (session, view) => <RaceBar ghost={ghost} player={session} view={view} />,
    comparison: (session) => <Outcome ghost={ghost} session={session}>{reply?.(session)}</Outcome>,
  };
}

export function DareNote({ ghost: { name, ending, replay } }: { ghost: Ghost }): VNode {
  const time = rankOf(replay.level) === "time"
    ? formatExactTime(ending.time)
    : formatTime(ending.time);
  const figures = { score: ending.score, time };
  return (
    <div class="dare">
      <GhostIcon size={36} aria-hidden="true" />
      <div>
        <h3>{t("share.dares", { name })}</h3>
        <p>{t(ending.outcome === "won" ? "share.wonWith" : "share.reached", figures)}</p>
      </div>
    </div>
  );
}

function Outcome(props: { ghost: Ghost; session: Session; children: ComponentChildren }): VNode {
  const { ghost, session: { state } } = props;
  const rank = rankOf(state.level);
  const lead = compareEndings(state, ghost.ending, rank);
  const { name } = ghost;
  return (
    <div class="comparison">
      <h3>
        {lead === 0 ? t("share.tie") : t(lead > 0 ? "share.youWin" : "share.wins", { name })}
      </h3>
      <Versus rank={rank} sides={[{ name: t("share.you"), ending: state }, ghost]} />
      {props.children}
    </div>
  );
}
