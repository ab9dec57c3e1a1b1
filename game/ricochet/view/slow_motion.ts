/** The last bandit falls slowly. Only the pace of the clock changes, so the game ends as it would. */
import { clamp } from "../../core/clamp.ts";
import type { Gun } from "./gun.ts";

/** In real time. */
export const SLOW_MOTION_MS = 1300;
const SLOWEST = 0.2;
/** The share of its time after which it begins to speed up again. */
const HOLD = 0.65;

export interface SlowMotion {
  start(): void;
  /** Lets real time pass. Gives how fast all else should now go: 1 outside slow motion. */
  advance(ms: number): number;
}

export function createSlowMotion({ session, hurrying, hurry }: Gun): SlowMotion {
  let elapsed = SLOW_MOTION_MS;
  let wasHurrying = false;
  return {
    start(): void {
      elapsed = 0;
      wasHurrying = hurrying.peek();
      hurry(false);
      session.setPace(SLOWEST);
    },
    advance(ms): number {
      if (elapsed >= SLOW_MOTION_MS) return 1;
      // A player who asks for speed has seen enough.
      elapsed = hurrying.peek() ? SLOW_MOTION_MS : elapsed + ms;
      const recovered = clamp((elapsed / SLOW_MOTION_MS - HOLD) / (1 - HOLD), 0, 1);
      const pace = elapsed >= SLOW_MOTION_MS ? 1 : SLOWEST + (1 - SLOWEST) * recovered;
      session.setPace(pace);
      if (pace === 1 && wasHurrying) hurry(true);
      return pace;
    },
  };
}
