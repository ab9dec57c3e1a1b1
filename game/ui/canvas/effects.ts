/** Runs short animations. No rule waits for one, and one that has ended costs nothing. */
import { clamp } from "../../core/clamp.ts";
import type { Pen } from "./shapes.ts";
import { prefersReducedMotion } from "./stage.ts";

export interface Timing {
  ms: number;
  /** How long its progress stays at 0. */
  delay?: number;
  /** Whether it tells the player something. With reduced motion, no other is played. */
  essential?: boolean;
}

/** One that draws itself. `Frame` is whatever it needs to know, such as the layout and the theme. */
export interface Effect<Frame> extends Timing {
  /** `progress` runs from 0 to 1. When `calm`, for reduced motion, it should fade and not move. */
  draw?(pen: Pen, frame: Frame, progress: number, calm: boolean): void;
}

export interface Playing<E> {
  effect: E;
  progress: number;
  calm: boolean;
  /** Absent until its first frame. */
  start?: number;
}

export interface Effects<E extends Timing, Key = unknown> {
  /** The oldest first. Delete or clear to stop them early. */
  playing: Map<Key | E, Playing<E>>;
  /** Starts an effect at the next frame, in place of any that has the same `key`. */
  add(effect: E, key?: Key): void;
  /**
   * Call once a frame, before drawing. `now` is in milliseconds on any clock, so one that stops for
   * a pause holds the effects still. Returns whether any is left, and so another frame is needed.
   */
  advance(now: number): boolean;
}

/** Beyond `most` effects, the oldest is dropped. */
export function createEffects<E extends Timing, Key = unknown>(
  { most = Infinity, isCalm = prefersReducedMotion } = {},
): Effects<E, Key> {
  const playing = new Map<Key | E, Playing<E>>();
  /** Asked once a frame, since one move can start thousands of effects. */
  let calm: boolean | undefined;
  return {
    playing,
    add(effect, key): void {
      playing.delete(key ?? effect);
      calm ??= isCalm();
      if (calm && !effect.essential) return;
      playing.set(key ?? effect, { effect, progress: 0, calm });
      if (playing.size > most) playing.delete(playing.keys().next().value!);
    },
    advance(now): boolean {
      calm = undefined;
      for (const [key, entry] of playing) {
        const { ms, delay = 0 } = entry.effect;
        entry.start ??= now + delay;
        entry.progress = clamp((now - entry.start) / ms, 0, 1);
        if (entry.progress === 1) playing.delete(key);
      }
      return playing.size > 0;
    },
  };
}

/** Each effect may change the pen as it likes. */
export function drawEffects<Frame>(
  pen: Pen,
  { playing }: Pick<Effects<Effect<Frame>>, "playing">,
  frame: Frame,
): void {
  for (const { effect, progress, calm } of playing.values()) {
    pen.save();
    effect.draw?.(pen, frame, progress, calm);
    pen.restore();
  }
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}
