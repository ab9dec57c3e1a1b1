import { dateOfDay, dayNumber } from "../../level/days.ts";

/** The days of the month that holds `day`. */
export function monthOf(day: number): number[] {
  const month = dateOfDay(day).slice(0, "2027-01".length);
  const first = dayNumber(`${month}-01`)!;
  return Array.from({ length: 31 }, (_, index) => first + index)
    .filter((other) => dateOfDay(other).startsWith(month));
}

/** From 0 for Monday. */
export function weekdayOf(day: number): number {
  return (new Date(dateOfDay(day)).getUTCDay() + 6) % 7;
}
