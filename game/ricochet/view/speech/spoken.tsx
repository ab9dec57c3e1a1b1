/** What only screen readers get: the things in the room, and what each shot does. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Message } from "../../../core/message.ts";
import { followState } from "../../../ui/session.ts";
import { say, t } from "../../../ui/words/language.ts";
import { isSettled } from "../../physics/scene.ts";
import type { RicochetEvent } from "../../rules.ts";
import type { RicochetSession } from "../gun.ts";
import { describeEvents } from "./event_words.ts";
import { describeRoom } from "./room_words.ts";

/** While things move, events are gathered for this much play time and then told together. */
const GATHER_MS = 1000;
const KEPT_ENTRIES = 8;

const inWords = (sentences: Message[]): string => sentences.map(say).join(" ");

export function RoomList({ session }: { session: RicochetSession }): VNode {
  const { scene, fired } = followState(session);
  // Written again at rest, and not at every step, so that a reader does not lose their place.
  const things = useMemo(() => describeRoom(scene), [scene, fired, isSettled(scene)]);
  return useMemo(() => <Things things={things} />, [things]);
}

function Things({ things }: { things: Message[][] }): VNode {
  return (
    <ul class="unseen" aria-label={t("gunplay.things")}>
      {things.map((sentences, index) => <li key={index}>{inWords(sentences)}</li>)}
    </ul>
  );
}

export function ShotLog({ session }: { session: RicochetSession }): VNode {
  const [entries, setEntries] = useState<{ id: number; sentences: Message[] }[]>([]);
  useLayoutEffect(() => {
    const { state } = session;
    let [gathered, since, id] = [[] as RicochetEvent[], 0, 0];
    const stopHearing = session.onEvents((events) => {
      if (gathered.length === 0) since = state.time;
      gathered = gathered.concat(events);
    });
    const stopTelling = session.revision.subscribe(() => {
      if (!isSettled(state.scene) && state.time - since < GATHER_MS) return;
      const entry = { id: id++, sentences: describeEvents(gathered.splice(0)) };
      if (entry.sentences.length > 0) setEntries((kept) => [...kept, entry].slice(-KEPT_ENTRIES));
    });
    return () => [stopHearing, stopTelling].forEach((stop) => stop());
  }, [session]);
  return (
    <div class="unseen" role="log" aria-label={t("gunplay.happenings")}>
      {entries.map(({ id, sentences }) => <p key={id}>{inWords(sentences)}</p>)}
    </div>
  );
}
