import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { playSound, type Sound } from "../../../ui/audio/sound.ts";
import { announce } from "../../../ui/controls/notices.tsx";
import { t } from "../../../ui/words/language.ts";
import type { Following } from "../following.tsx";

const BEEP: Sound = [{ wave: "sine", hz: 660, length: 0.14, gain: 0.16 }];
const GO: Sound = [{ wave: "sine", hz: 1320, length: 0.4, gain: 0.16 }];
/** The time before these is for getting ready. */
const COUNTED_SECONDS = 3;

/** Whole seconds until the round starts, by the server's clock; 0 once it has, and in the lobby. */
export function useSecondsToGo({ feed, standings: { startsAt } }: Following): number {
  const [, redraw] = useState({});
  const left = startsAt ? Math.max(0, Date.parse(startsAt) - feed.serverNow()) : 0;
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => redraw({}), left % 1000 + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function Countdown({ seconds }: { seconds: number }): VNode | null {
  const counting = useRef(false);
  const counted = seconds <= COUNTED_SECONDS;
  useEffect(() => {
    if (counted && (seconds > 0 || counting.current)) {
      playSound(seconds > 0 ? BEEP : GO);
      announce(seconds > 0 ? String(seconds) : t("challenge.go"));
    }
    counting.current = seconds > 0;
  }, [seconds]);
  if (seconds === 0) return null;
  return (
    <div class="countdown">
      <p>{t("challenge.getReady")}</p>
      <strong key={seconds}>{counted ? seconds : "\u00a0"}</strong>
    </div>
  );
}
