import { useEffect, useState } from "preact/hooks";
import { dayNow } from "../../level/days.ts";

/** The player's own day. Everyone on that date gets the same level. */
export function today(): number {
  return dayNow(-new Date().getTimezoneOffset());
}

/** `today`, for a component that may be left open overnight. */
export function useToday(): number {
  const [day, setDay] = useState(today);
  useEffect(() => {
    // Not one timer for midnight, which a sleeping computer would put off.
    const timer = setInterval(() => setDay(today()), 10_000);
    return () => clearInterval(timer);
  }, []);
  return day;
}
