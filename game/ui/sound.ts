import type { Signal } from "@preact/signals";
import { storedSignal } from "./stored.ts";
import { audioContext, playTone, type Tone } from "./synth.ts";

/** A sound effect. */
export type Sound = readonly Tone[];

export const soundOn: Signal<boolean> = storedSignal("sound", true);

export function playSound(sound: Sound): void {
  const audio = soundOn.peek() ? audioContext() : undefined;
  if (!audio) return;
  for (const tone of sound) playTone(audio.destination, tone, audio.currentTime);
}
