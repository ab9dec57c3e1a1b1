/** Converts play time between whole milliseconds, the 60 Hz steps of real-time games, and text. */

export const STEPS_PER_SECOND = 60;

/** How many steps have been taken once `time` has passed. */
export function stepsBy(time: number): number {
  return Math.floor(time * STEPS_PER_SECOND / 1000);
}

/** The first step at or after `time`: where a move made then is applied. */
export function stepAtOrAfter(time: number): number {
  return Math.ceil(time * STEPS_PER_SECOND / 1000);
}

/** The first whole millisecond by which `step` has been taken. */
export function timeOfStep(step: number): number {
  return Math.ceil(step * 1000 / STEPS_PER_SECOND);
}

/** The last `t` that gets a move applied at `step`. */
export function moveTimeFor(step: number): number {
  return Math.floor(step * 1000 / STEPS_PER_SECOND);
}

/** Seconds as `m:ss`. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Milliseconds as `m:ss`. */
export function formatTime(ms: number): string {
  return formatClock(Math.floor(ms / 1000));
}

/** Milliseconds as `m:ss.mmm`. */
export function formatExactTime(ms: number): string {
  return `${formatTime(ms)}.${String(Math.floor(ms % 1000)).padStart(3, "0")}`;
}
