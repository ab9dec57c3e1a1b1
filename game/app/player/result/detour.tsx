/** Where a result leads: to the game's replay, or to a game that practises its mistakes. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Level } from "../../../core/level.ts";
import { recordReplay } from "../../../core/replay.ts";
import type { Session } from "../../../ui/session.ts";
import { t } from "../../../ui/words/language.ts";
import { createGameStore, storedGameOf, whenPlayed } from "../../progress/stored_game.ts";
import type { Attempt } from "../attempt.ts";
import type { PlayerProps } from "../player_props.ts";
import { Watch } from "../watch.tsx";
import type { ResultProps } from "./result_props.ts";

interface Props extends ResultProps {
  /** Handed in, since it is what loads this module. */
  Player(props: PlayerProps): VNode;
}

/** Keeps a practice game through a reload, under the seed of the game that it came from. */
const tabPractice = createGameStore("practice", () => sessionStorage, 10);

export function Detour(props: Props): VNode | null {
  const { session, resultView, detours, clock, theme } = props;
  const isReplay = detours.taken[0] === "replay";
  const level = useMemo(() => resultView.review?.(session.state)?.practice, []);
  // Forward in the history can lead here from a later game, which had nothing to practise.
  useLayoutEffect(() => void (!isReplay && !level && detours.back()), []);
  if (!isReplay) return level ? <Practice {...props} level={level} /> : null;
  return (
    <Watch replay={recordReplay(session.run)} clock={clock} theme={theme} onExit={detours.back} />
  );
}

/** It earns no stars, and leaves the game that it came from as it is. */
function Practice({ Player, level, detours, ...props }: Props & { level: Level }): VNode {
  const { relaxed } = props.begun;
  const key = String(props.session.run.setup.seed);
  const [attempt, setAttempt] = useState<Attempt>(() => {
    const resume = detours.lasting ? tabPractice.get(key)?.replay : undefined;
    return { level, relaxed, resume, eager: true };
  });

  function follow(session: Session): () => void {
    const store = (): unknown => tabPractice.put({ [key]: storedGameOf(session.run) });
    const stops = [
      props.followPractice?.(session),
      ...detours.lasting ? [whenPlayed(session, store), () => tabPractice.remove(key)] : [],
    ];
    return () => stops.forEach((stop) => stop?.());
  }

  return (
    <Player
      attempt={attempt}
      subtitle={t("result.practice")}
      clock={props.clock}
      theme={{ palette: props.theme.palette }}
      exit={props.exit}
      next={props.next}
      detours={{ ...detours, taken: detours.taken.slice(1) }}
      onBack={detours.back}
      onAgain={() => setAttempt({ level, relaxed, eager: true })}
      follow={follow}
      followPractice={props.followPractice}
    />
  );
}
