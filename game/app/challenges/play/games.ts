/** A seat's game of each level, kept so that a reload comes back to it. */
import type { Proof } from "../../../core/moves.ts";
import { recordProof, recordReplay, setupOf } from "../../../core/replay.ts";
import type { Challenge } from "../../../library/challenges/challenge.ts";
import type { KeptSeat } from "../../../library/challenges/memory.ts";
import type { Session } from "../../../ui/session.ts";
import type { Attempt } from "../../player/attempt.ts";
import { createRecordStore, type Dated } from "../../progress/record_store.ts";
import { whenPlayed } from "../../progress/stored_game.ts";
import { postAttempt } from "./outbox.ts";

const games = createRecordStore<Dated & { proof: Proof; outcome: string }>({
  name: "seatGame",
  storage: () => localStorage,
  limits: { records: 60, characters: 1_000_000 },
  isWhole: ({ proof }) => proof.moves.every(Boolean),
});

function keyOf({ code, id }: KeptSeat, level: number): string {
  return `${code}.${id}.${level}`;
}

export function newAttempt({ levels, seed, ghost }: Challenge, level: number): Attempt {
  const setup = ghost?.level === level ? setupOf(ghost.proof) : undefined;
  return { level: levels[level], seed, setup };
}

/** Goes on with the stored game, if there is one, or shows how it ended. */
export function firstAttempt(challenge: Challenge, seat: KeptSeat, level: number): Attempt {
  return { ...newAttempt(challenge, level), resume: games.get(keyOf(seat, level))?.proof };
}

/** How the seat's last game of a level stands. The server may not know of it yet. */
export function storedOutcome(seat: KeptSeat, level: number): string | undefined {
  return games.get(keyOf(seat, level))?.outcome;
}

export function forgetGame(seat: KeptSeat, level: number): void {
  games.remove(keyOf(seat, level));
}

/** Stores a game as it goes, and posts it when it ends. Returns the way to stop. */
export function keepGame(session: Session, seat: KeptSeat, level: number): () => void {
  const { run, state } = session;
  return whenPlayed(session, () => {
    if (state.outcome !== "playing") postAttempt(seat, level, recordReplay(run));
    const game = { at: Date.now(), proof: recordProof(run), outcome: state.outcome };
    games.put({ [keyOf(seat, level)]: game });
  });
}

/** Ends a game that is being left for good, so that the host still sees it and its misses. */
export function abandon(session: Session | undefined): void {
  if (session?.run.moves.length) session.play({ do: "end" });
}
