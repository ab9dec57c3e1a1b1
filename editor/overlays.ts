/** What lies over the editor. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { detoursInHistory } from "../game/app/player/detours.ts";

type PlayerKind = "playtest" | "replay";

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
export function showPlayer(content: VNode, kind: PlayerKind): void {
  if (playerInHistory()) history.replaceState({ player: kind }, "");
  else history.pushState({ player: kind }, "");
  shownDialog.value = undefined;
  shownPlayer.value = content;
}

/** What the page's place in the history was made for. A reload keeps it. */
export function playerInHistory(): PlayerKind | undefined {
  return history.state?.player;
}

export function leavePlayer(): void {
  // The mark is cleared, so that a second press does not go back twice.
  if (!playerInHistory()) return;
  const entries = 1 + detoursInHistory().length;
  history.replaceState(null, "");
  history.go(-entries);
}

export function closeOverlays(): void {
  shownDialog.value = shownPlayer.value = undefined;
}

/** Has Back close the player. Forward does not open it again. */
export function followHistory(): void {
  addEventListener("popstate", () => {
    // A playtest has further entries, such as its replay's.
    if (playerInHistory() && shownPlayer.peek()) return;
    shownPlayer.value = undefined;
    if (playerInHistory()) history.replaceState(null, "");
  });
}
