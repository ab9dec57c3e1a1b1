import { useEffect, useState } from "preact/hooks";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The player's own date, as `2027-01-31`. Everyone on that date gets the same level. */
export function today(): string {
  const now = new Date();
  return dateAt(now.getTime() - now.getTimezoneOffset() * 60_000);
}

/** `today`, for a component that may be left open overnight. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    // Not one timer for midnight, which a sleeping computer would put off.
    const timer = setInterval(() => setDate(today()), 10_000);
    return () => clearInterval(timer);
  }, []);
  return date;
}

/** Days since 1970-01-01, or nothing if the text is no date since then. */
export function dayNumber(date: string): number | undefined {
  const time = Date.parse(date);
  return time >= 0 && dateAt(time) === date ? time / DAY_MS : undefined;
}

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
