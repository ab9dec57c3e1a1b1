/** What lies over the editor. */
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";

/** A dialog, of which one is open at a time. */
export const dialog: Signal<VNode | undefined> = signal();

/** A playtest or a replay, which takes the whole window. */
export const player: Signal<VNode | undefined> = signal();

export function showDialog(content: VNode): void {
  dialog.value = content;
}

export function closeOverlays(): void {
  dialog.value = player.value = undefined;
}
