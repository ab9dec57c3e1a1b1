/** Calendar dates, written as `2027-01-31`. */

const DAY_MS = 24 * 60 * 60 * 1000;

/** Days since 1970-01-01, or nothing if the text is no date since then. */
export function dayNumber(date: string): number | undefined {
  const day = Date.parse(date) / DAY_MS;
  return day >= 0 && Number.isInteger(day) && dateOfDay(day) === date ? day : undefined;
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** The day that it is now, where clocks are so many minutes ahead of UTC. */
export function dayNow(minutesAhead: number): number {
  return Math.floor((Date.now() + minutesAhead * 60_000) / DAY_MS);
}
