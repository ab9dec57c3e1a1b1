import type { Signal } from "@preact/signals";
import { storedSignal } from "../page/stored.ts";
import { playTone, speaker, type Tone } from "./synth.ts";

/** A sound effect. */
export type Sound = readonly Tone[];

export const soundOn: Signal<boolean> = storedSignal("sound", true);

/** Copies of a tone that start together, as when a piece slides to the wall, are only louder. */
const lastStart = new WeakMap<Tone, number>();

export function playSound(sound: Sound): void {
  const output = soundOn.peek() ? speaker() : undefined;
  if (!output) return;
  const now = output.context.currentTime;
  for (const tone of sound) {
    if (lastStart.get(tone) !== now) playTone(output, tone, now);
    lastStart.set(tone, now);
  }
}
