/** Word of what happens in a challenge, for the servers that have pages following it. */
import type { ChallengeEvents, Progress } from "../../game/library/challenges/challenge.ts";

export type Notice =
  | { code: string }
    & (
      | { event: "changed" }
      | { event: "gone" }
      | { event: "joined"; data: ChallengeEvents["joined"] }
      | { event: "start"; data: ChallengeEvents["start"] }
      | { event: "progress"; data: Progress & { id: string; name: string } }
    )
  /** Some notices may have been lost, so anything may have changed. */
  | { event: "missed" };

export interface Notices {
  /** Tells every server that shares the store, this one included. It never fails. */
  send(notice: Notice): void;
  listen(hear: (notice: Notice) => void): void;
}

/** For a store that has one server. */
export function localNotices(): Notices {
  const listeners: ((notice: Notice) => void)[] = [];
  return {
    send: (notice) => listeners.forEach((hear) => hear(notice)),
    listen: (hear) => void listeners.push(hear),
  };
}
