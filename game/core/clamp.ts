/** Keeps `value` from `min` to `max`. If `min` is greater than `max`, gives `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
