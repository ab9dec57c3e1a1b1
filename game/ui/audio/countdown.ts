import type { ReadonlySignal } from "@preact/signals";
import type { Message } from "../../core/message.ts";
import { say } from "../words/language.ts";
import { announce } from "../controls/notices.tsx";
import { playSound, type Sound } from "./sound.ts";

interface Countdown {
  /** What the clock shows now. */
  seconds(): number;
  /** The second at which the warning is spoken and the ticks begin. */
  from: number;
  tick: Sound;
  warning: Message;
}

/** Ticks off a clock's last seconds as a session's `revision` changes. Returns the way to stop. */
export function countDown(
  revision: ReadonlySignal<number>,
  { seconds, from, tick, warning }: Countdown,
): () => void {
  let last = seconds();
  return revision.subscribe(() => {
    const now = seconds();
    if (now < last && now <= from) playSound(tick);
    if (now < last && now === from) announce(say(warning));
    last = now;
  });
}
