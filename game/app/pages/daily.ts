const DAY_MS = 24 * 60 * 60 * 1000;

/** The player's own date, as `2027-01-31`. Everyone on that date gets the same level. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Days since 1970-01-01, or nothing if the text is no date since then. */
export function dayNumber(date: string): number | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : NaN;
  return day >= 0 ? day : undefined;
}
