/** What lies over the editor. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";

const shownDialog = signal<VNode>();
const shownPlayer = signal<VNode>();

/** A dialog, of which one is open at a time. */
export const dialog: ReadonlySignal<VNode | undefined> = shownDialog;

/** A playtest or a replay, which takes the whole window. */
export const player: ReadonlySignal<VNode | undefined> = shownPlayer;

export function showDialog(content: VNode): void {
  shownDialog.value = content;
}

/** The player gets a place in the browser's history, so that Back returns to the level. */
export function showPlayer(content: VNode): void {
  history.pushState("player", "");
  shownDialog.value = undefined;
  shownPlayer.value = content;
}

export function leavePlayer(): void {
  // The mark is cleared, so that a second press does not go back twice.
  if (history.state !== "player") return;
  history.replaceState(null, "");
  history.back();
}

export function closeOverlays(): void {
  shownDialog.value = shownPlayer.value = undefined;
}

addEventListener("popstate", () => shownPlayer.value = undefined);
