import { escapeControls } from "../game/level/text/quoting.ts";

/** Tells the person at the terminal of a fault, in one line that cannot steer the terminal. */
export function report(fault: unknown): void {
  const text = fault instanceof Error ? fault.message : String(fault);
  console.error(escapeControls(text.replace(/\s*\n\s*/g, " ")));
}
