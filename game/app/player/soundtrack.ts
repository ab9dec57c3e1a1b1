/** What the player hears in every game: the music, the closing tune and the last seconds. */
import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { message } from "../../core/message.ts";
import type { State } from "../../core/state.ts";
import { countDown } from "../../ui/audio/countdown.ts";
import { chosenTunes, musicOn, playTune } from "../../ui/audio/music.ts";
import type { Session } from "../../ui/session.ts";
import type { Sound } from "../../ui/audio/sound.ts";
import type { TuneChoice, View } from "../../ui/view.ts";

export const HURRY_SECONDS = 10;

const TICK: Sound = [{ wave: "sine", hz: 1180, length: 0.07, gain: 0.12 }];

/** The seconds left or, without a time limit, the seconds played. */
export function secondsShown({ level, time, timeLeft }: State): number {
  return level.timeLimit ? Math.ceil(timeLeft / 1000) : Math.floor(time / 1000);
}

/** Repeats a tune until the function that it returns is called. One that fails to load is silent. */
export function playMusic(choice: TuneChoice): () => void {
  if (!("load" in choice)) return playTune(choice, true);
  let stopped = false;
  let stop: (() => void) | undefined;
  choice.load().then(({ default: tune }) => {
    if (!stopped) stop = playTune(tune, true);
  }, () => {});
  return () => {
    stopped = true;
    stop?.();
  };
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
      const chosen = view.tunes[chosenTunes.value[state.level.game]];
      return playMusic(chosen ?? view.tuneFor?.(state.level) ?? view.tunes[0]);
    });
  }, [session]);

  // Without a time limit the figure only rises, and so never ticks.
  useEffect(() =>
    countDown(session.revision, {
      seconds: () => secondsShown(session.state),
      from: HURRY_SECONDS,
      tick: TICK,
      warning: message("app.secondsLeft", { count: HURRY_SECONDS }),
    }), [session]);
}
