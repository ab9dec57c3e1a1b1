/** Fine aim by touch: once a finger has rested, its small moves count for a quarter. */
import type { ScreenPoint } from "../../ui/canvas/stage.ts";
import { between, distance, moved } from "../physics/trig.ts";

/** A finger rests once it has kept within this many pixels for this long. */
const REST = { pixels: 4, ms: 300 };
const FINE_GAIN = 0.25;
/** In pixels from where it rested: fine up to `FINE`, and back under the finger by `FREE`. */
const FINE = 32;
const FREE = 80;

/** Follows one touch. Given each place of the finger and its time, it gives the place to aim at. */
export function steadyFinger(start: ScreenPoint, time: number): typeof follow {
  let rest = { at: start, since: time };
  let last = start;
  let anchor: ScreenPoint | undefined;

  function follow(finger: ScreenPoint, now: number): ScreenPoint {
    if (now - rest.since >= REST.ms) anchor ??= last;
    if (distance(finger, rest.at) > REST.pixels) rest = { at: finger, since: now };
    last = finger;
    const far = anchor ? distance(anchor, finger) : Infinity;
    if (far >= FREE) anchor = undefined;
    if (!anchor) return finger;
    const caughtUp = Math.max(0, far - FINE) / (FREE - FINE);
    return moved(anchor, between(anchor, finger), FINE_GAIN + (1 - FINE_GAIN) * caughtUp);
  }

  return follow;
}
