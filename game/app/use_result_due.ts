import { useEffect, useState } from "preact/hooks";

/** Lets the last move play out on screen before the result covers it. */
const QUIET_MS = 700;
const LONGEST_WAIT_MS = 3000;

/**
 * Whether it is time to show the result. It waits for the player's hands to stop, or a key or tap
 * that was meant for the game would answer the dialog before it has been seen.
 */
export function useResultDue(over: boolean): boolean {
  const [due, setDue] = useState(false);
  useEffect(() => {
    if (!over || due) return;
    const show = (): void => setDue(true);
    const latest = setTimeout(show, LONGEST_WAIT_MS);
    let quiet = setTimeout(show, QUIET_MS);
    const putOff = (): void => {
      clearTimeout(quiet);
      quiet = setTimeout(show, QUIET_MS);
    };
    const listening = new AbortController();
    addEventListener("keydown", putOff, { signal: listening.signal });
    addEventListener("pointerdown", putOff, { signal: listening.signal });
    return () => {
      listening.abort();
      clearTimeout(quiet);
      clearTimeout(latest);
    };
  }, [over, due]);
  return due;
}
