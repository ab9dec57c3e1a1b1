import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roleOf } from "../../../library/challenges/client.ts";
import { forgetSeat, keepSeat, seatAt } from "../../../library/challenges/memory.ts";
import { hasCode } from "../../../library/library_error.ts";
import { redirect } from "../../../ui/page/route.ts";
import { usePageTitle } from "../../pages/page_title.ts";
import { type Exit, Waiting } from "../../player/waiting.tsx";
import { hrefs } from "../../routes.ts";
import { Follow, type Following } from "../following.tsx";
import { standingOf } from "../places.ts";
import { Race } from "../race/race.tsx";
import { LevelPlayer } from "./level_player.tsx";
import { NameForm } from "./name_form.tsx";
import { lastAnswer, sendUnsent } from "./outbox.ts";
import { Overview } from "./overview.tsx";

interface Props {
  code: string;
  /** The index of the level to play. Anything else shows the challenge as a whole. */
  level: number;
  exit?: Exit;
}

/** All that a player sees of a challenge, from giving a name to the standings. */
export function JoinPage(props: Props): VNode {
  return (
    <Follow code={props.code} exit={props.exit}>
      {(following) => <Joining {...props} {...following} />}
    </Follow>
  );
}

function Joining(props: Props & Following): VNode {
  const { code, challenge, feed, standings, level } = props;
  const seat = seatAt(code);
  const removed = useRemoval(props);
  const online = feed.connection.value === "online";
  usePageTitle(challenge.title);
  useEffect(() => void (online && sendUnsent()), [online]);
  useEffect(() => void (lastAnswer.value && feed.refresh()), [lastAnswer.value]);
  useEffect(() => {
    if (!standings.rematch) return;
    if (seat) {
      keepSeat({ ...seat, code: standings.rematch });
      forgetSeat(seat);
    }
    redirect(hrefs.join(standings.rematch));
  }, [standings.rematch]);

  if (standings.rematch) return <Waiting />;
  if (!seat) return <NameForm {...props} removed={removed} />;
  const seated = { ...props, seat };
  if (challenge.live) return <Race key={seat.id} {...seated} />;
  const playing = challenge.levels[level] && !standings.closed;
  return playing
    ? <LevelPlayer key={`${seat.id} ${level}`} {...seated} />
    : <Overview {...seated} />;
}

/** Gives up a seat that the host has removed, and tells whether that has happened. */
function useRemoval({ code, standings }: Following): boolean {
  const [removed, setRemoved] = useState(false);
  const seat = seatAt(code);
  const unlisted = seat && !standingOf(standings, seat.id) ? seat : undefined;
  useEffect(() => {
    if (!unlisted) return;
    // The standings may only be older than the seat, so the server is asked.
    roleOf(code, unlisted.playerKey).catch((error) => {
      if (!hasCode(error, "forbidden")) return;
      forgetSeat(unlisted);
      setRemoved(true);
    });
  }, [unlisted?.id, unlisted && standings]);
  return removed;
}
