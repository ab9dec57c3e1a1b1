/** The players who have lately shown their key, so that a report of progress needs no database. */
import type { Notices } from "../../storage/notices.ts";

/** All is forgotten this often, which bounds the memory. */
const FORGET_EVERY_MS = 300_000;

/** Gives what `look` gave for this code and key before, unless the challenge has changed since. */
export function seatMemory<T>(
  notices: Notices,
): (code: string, key: string, look: () => Promise<T>) => Promise<T> {
  const races = new Map<string, Map<string, T>>();
  let since = performance.now();
  notices.listen((notice) => {
    if (notice.event === "missed") races.clear();
    else if (notice.event !== "progress") races.delete(notice.code);
  });
  return async (code, key, look) => {
    if (performance.now() - since > FORGET_EVERY_MS) {
      races.clear();
      since = performance.now();
    }
    const known = races.get(code)?.get(key);
    if (known) return known;
    const seat = await look();
    races.getOrInsert(code, new Map()).set(key, seat);
    return seat;
  };
}
