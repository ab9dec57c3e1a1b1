/** Finished games on their way to the server. They wait in storage until it has answered. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Level } from "../../../core/level.ts";
import type { Message } from "../../../core/message.ts";
import type { Proof } from "../../../core/moves.ts";
import type { Replay } from "../../../core/replay.ts";
import { loadChallenge, type Playing, sendAttempt } from "../../../library/challenges/client.ts";
import { newIdempotencyKey } from "../../../library/library.ts";
import { ERROR_STATUS, LibraryError } from "../../../library/library_error.ts";
import { createRecordStore, type Dated } from "../../progress/record_store.ts";

interface Unsent extends Dated, Playing {
  level: number;
  proof: Proof;
}

/** The server's answer to an attempt: that it counts, or why it does not. */
export interface Answer {
  code: string;
  level: number;
  refusal?: Message;
}

const RETRY_MS = 3000;

const unsent = createRecordStore<Unsent>({
  name: "unsent",
  storage: () => localStorage,
  limits: { records: 200, characters: 2_000_000 },
  isWhole: ({ code, proof }) => Boolean(code && proof.moves),
});
/** A level of photos is too large to store with each attempt, so after a reload it is fetched again. */
const levels = new Map<string, Level>();
const answer = signal<Answer>();
const delayed = signal(false);
let sending = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Nothing from the moment that another attempt is posted. */
export const lastAnswer: ReadonlySignal<Answer | undefined> = answer;

/** Whether the last try failed. Events may still come, as when only the database is away. */
export const isDelayed: ReadonlySignal<boolean> = delayed;

export function hasUnsent(seat: Playing): boolean {
  return unsent.list().some(([, it]) => it.code === seat.code && it.playerKey === seat.playerKey);
}

export function postAttempt({ code, playerKey }: Playing, level: number, replay: Replay): void {
  const { level: played, ...proof } = replay;
  const key = newIdempotencyKey();
  levels.set(key, played);
  answer.value = undefined;
  unsent.put({ [key]: { at: Date.now(), code, playerKey, level, proof } });
  void sendUnsent();
}

/** Sends the oldest first, and goes on trying until none is left. */
export async function sendUnsent(): Promise<void> {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  for (let oldest; (oldest = unsent.list().at(-1));) {
    delayed.value = !await deliver(...oldest);
    if (!delayed.value) continue;
    retry = setTimeout(sendUnsent, RETRY_MS);
    break;
  }
  sending = false;
}

/** False if it is worth another try. */
async function deliver(key: string, attempt: Unsent): Promise<boolean> {
  const { code, level, proof } = attempt;
  let refusal: Message | undefined;
  try {
    const played = levels.get(key) ?? (await loadChallenge(code)).levels[level];
    await sendAttempt(attempt, level, { ...proof, level: played });
  } catch (error) {
    if (!isFinal(error)) return false;
    refusal = error.reason;
  }
  unsent.remove(key);
  levels.delete(key);
  answer.value = { code, level, refusal };
  return true;
}

function isFinal(error: unknown): error is LibraryError {
  if (!(error instanceof LibraryError) || error.code === "unreachable") return false;
  return ERROR_STATUS[error.code] < 500 && !["rate_limited", "timed_out"].includes(error.code);
}
