/** What the player hears in every game: the music, the closing tune and the last seconds. */
import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { State } from "../core/state.ts";
import { t } from "../ui/language.ts";
import { chosenTunes, musicOn, playTune } from "../ui/music.ts";
import { announce } from "../ui/notices.tsx";
import type { Session } from "../ui/session.ts";
import { playSound, type Sound } from "../ui/sound.ts";
import type { View } from "../ui/view.ts";

export const HURRY_SECONDS = 10;

const TICK: Sound = [{ wave: "sine", hz: 1180, length: 0.07, gain: 0.12 }];

/** The seconds left or, without a time limit, the seconds played. */
export function secondsShown({ level, time, timeLeft }: State): number {
  return level.timeLimit ? Math.ceil(timeLeft / 1000) : Math.floor(time / 1000);
}

export function useSoundtrack(session: Session, view: View): void {
  useEffect(() => {
    const { state } = session;
    let closed = state.outcome !== "playing";
    return effect(() => {
      const phase = session.phase.value;
      const closing = phase === "over" && !closed;
      closed ||= closing;
      if (!musicOn.value) return;
      if (closing) {
        return playTune(view.closingTunes[state.outcome === "won" ? "won" : "lost"], false);
      }
      if (phase !== "running") return;
      return playTune(view.tunes[chosenTunes.value[state.level.game]] ?? view.tunes[0], true);
    });
  }, [session]);

  useEffect(() => {
    let last = secondsShown(session.state);
    return session.revision.subscribe(() => {
      const seconds = secondsShown(session.state);
      // Without a time limit the figure only rises.
      if (seconds < last && seconds <= HURRY_SECONDS) playSound(TICK);
      if (seconds < last && seconds === HURRY_SECONDS) {
        announce(t("app.secondsLeft", { count: seconds }));
      }
      last = seconds;
    });
  }, [session]);
}
