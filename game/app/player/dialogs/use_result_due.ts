import { useEffect, useState } from "preact/hooks";
import { isInField } from "../../../ui/input/keys.ts";
import { hasKeyboard, usePane } from "../../../ui/input/pane.tsx";

/** Lets the last move play out on screen before the result covers it. */
const QUIET_MS = 700;
const LONGEST_WAIT_MS = 3000;

/**
 * Whether it is time to show the result. It waits for the player's hands to stop, or a key or tap
 * that was meant for the game would answer the dialog before it has been seen.
 */
export function useResultDue(over: boolean, finaleMs = 0): boolean {
  const [due, setDue] = useState(over);
  const pane = usePane();
  useEffect(() => {
    if (!over || due) return;
    const listening = new AbortController();
    const latest = setTimeout(() => setDue(true), LONGEST_WAIT_MS);
    let quiet = setTimeout(settle, Math.max(QUIET_MS, finaleMs));

    function settle(): void {
      listening.abort();
      setDue(true);
    }

    function putOff(event: Event): void {
      if (!hasKeyboard(pane)) return;
      clearTimeout(quiet);
      quiet = setTimeout(settle, QUIET_MS);
      // Space drops and fires. However long it is hammered, it must not start the next game.
      const isSpace = event instanceof KeyboardEvent && event.key === " ";
      if (isSpace && !isInField(event)) event.preventDefault();
    }

    for (const type of ["keydown", "pointerdown", "padpress"]) {
      addEventListener(type, putOff, { signal: listening.signal });
    }
    return () => {
      listening.abort();
      clearTimeout(quiet);
      clearTimeout(latest);
    };
  }, [over]);
  return due;
}
