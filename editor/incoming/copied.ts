/** Which game the last copied selection is from, so that a paste into another can say so. */
import { storedSignal } from "../../game/ui/page/stored.ts";

const lastCopy = storedSignal("lastCopy", { game: "", gist: "" });

export function noteCopy(game: string, text: string): void {
  lastCopy.value = { game, gist: gistOf(text) };
}

export function gameCopiedFrom(text: string): string | undefined {
  const { game, gist } = lastCopy.peek();
  return game && gist === gistOf(text) ? game : undefined;
}

/** Enough to know a text again, whatever the system's clipboard does to its line ends. */
function gistOf(text: string): string {
  return text.replaceAll("\r", "").slice(0, 500);
}
