/** Repeats the moves of keys and buttons that are held down. Times are in milliseconds. */
import type { ActionName } from "../../types.ts";

export interface Repeater {
  /** `source` names the key or finger, so that two on one action are told apart. */
  press(source: string, action: ActionName, now: number): void;
  release(source: string, now: number): void;
  releaseAll(): void;
  /** Makes the repeats that are due, and tells whether anything is still held. */
  update(now: number): boolean;
}

interface Held {
  source: string;
  action: ActionName;
  due: number;
}

/** Long enough for a tap to lower the piece by one row alone. */
const SOFT_DELAY = 110;
/** Repeats missed in a stall are dropped beyond this, so that the piece does not leap. */
const LONGEST_CATCH_UP = 50;

/** `move` tells whether the piece moved. */
export function createRepeater(
  move: (action: ActionName) => boolean,
  timing: () => { delay: number; rate: number; softRate: number },
): Repeater {
  // Of the keys held in one list, the last pressed is the one that repeats.
  const sideways: Held[] = [];
  const downwards: Held[] = [];

  function delayOf(action: ActionName): number {
    const { delay, softRate } = timing();
    if (action !== "soft") return delay;
    return softRate === 0 ? 0 : Math.min(SOFT_DELAY, delay);
  }

  function rateOf(action: ActionName): number {
    return action === "soft" ? timing().softRate : timing().rate;
  }

  function release(source: string, now: number): void {
    for (const list of [sideways, downwards]) {
      const index = list.findIndex((held) => held.source === source);
      if (index < 0) continue;
      list.splice(index, 1);
      const resumed = index === list.length ? list.at(-1) : undefined;
      if (resumed) resumed.due = now + delayOf(resumed.action);
    }
  }

  return {
    press(source, action, now): void {
      release(source, now);
      // An instant soft drop lands even if the key is let go before the next frame.
      while (move(action) && action === "soft" && timing().softRate === 0);
      const held = { source, action, due: now + delayOf(action) };
      if (action === "left" || action === "right") sideways.push(held);
      if (action === "soft") downwards.push(held);
    },
    release,
    releaseAll(): void {
      sideways.length = downwards.length = 0;
    },
    update(now): boolean {
      for (const held of [...sideways.slice(-1), ...downwards.slice(-1)]) {
        held.due = Math.max(held.due, now - LONGEST_CATCH_UP);
        while (held.due <= now) {
          if (move(held.action)) held.due += rateOf(held.action);
          else {
            held.due = now;
            break;
          }
        }
      }
      return sideways.length + downwards.length > 0;
    },
  };
}
