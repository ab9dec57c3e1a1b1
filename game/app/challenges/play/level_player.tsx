import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { isEmbedded } from "../../../ui/page/build_info.ts";
import { go } from "../../../ui/page/route.ts";
import type { Session } from "../../../ui/session.ts";
import { t } from "../../../ui/words/language.ts";
import { againstGhost } from "../../ghost/against_ghost.tsx";
import { useChallengeGhost } from "../../ghost/use_challenge_ghost.ts";
import { useDetoursInHistory } from "../../player/detours.ts";
import { Player } from "../../player/player.tsx";
import { Waiting } from "../../player/waiting.tsx";
import { hrefs } from "../../routes.ts";
import { StandingsTable } from "../standings_table.tsx";
import { Delivery } from "./delivery.tsx";
import { abandon, firstAttempt, keepGame, newAttempt } from "./games.ts";
import type { Seated } from "./seated.ts";

/** One level of a challenge that everybody plays in their own time. */
export function LevelPlayer(props: Seated & { level: number }): VNode {
  const { code, challenge, standings, seat, level } = props;
  const total = challenge.levels.length;
  const [attempt, setAttempt] = useState(() => firstAttempt(challenge, seat, level));
  const detours = useDetoursInHistory();
  const played = useRef<Session>(undefined);
  const { value: ghost, failure } = useChallengeGhost(challenge, level, seat.id);
  if (ghost === undefined) return <Waiting failure={failure} exit={props.exit} />;
  return (
    <Player
      attempt={attempt}
      mustCount
      subtitle={total > 1 ? `${seat.name} · ${level + 1} / ${total}` : seat.name}
      next={level + 1 < total ? hrefs.join(code, level + 1) : undefined}
      exit={{ label: "challenge.standings", run: () => go(hrefs.join(code)) }}
      // A frame shares the Back button with the page around it.
      detours={isEmbedded() ? undefined : detours}
      {...ghost && againstGhost(ghost)}
      follow={(session) => keepGame(played.current = session, seat, level)}
      onAgain={() => {
        abandon(played.current);
        setAttempt({ ...newAttempt(challenge, level), eager: true });
      }}
      beforeStart={() => <p class="muted">{t("challenge.playingAs", { name: seat.name })}</p>}
      afterResult={() => (
        <>
          <Delivery {...props} />
          {!ghost && (
            <StandingsTable players={standings.players} levels={total} own={seat.id} most={3} />
          )}
        </>
      )}
    />
  );
}
