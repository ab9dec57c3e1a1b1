import { useLayoutEffect, useRef } from "preact/hooks";
import { hasKeyboard, type PaneState } from "./pane.tsx";

/** Returns whether it used the key. */
export type KeyHandler = (event: KeyboardEvent) => boolean | void;

/** Whether the user is typing into, or adjusting, a form field. */
export function isInField(event: Event): boolean {
  return event.target instanceof Element &&
    event.target.matches("input:not([type=checkbox]), textarea, select");
}

/** Whether a pane's shortcuts should leave a key to the field, button, dialog or pane that has it. */
export function isTaken(event: KeyboardEvent, pane?: PaneState): boolean {
  const { key, target } = event;
  const pressesButton = (key === "Enter" || key === " ") &&
    target instanceof Element && target.matches("button, a, summary, input");
  // A list that keeps the focus after a choice would take a tool's letter as another choice.
  const passesList = target instanceof HTMLSelectElement &&
    (hasModifier(event) || /^\S$/u.test(key));
  const isElsewhere = pane
    ? !hasKeyboard(pane) || pane.dialogs.peek().length > 0
    : document.querySelector("dialog[open]") !== null;
  return event.defaultPrevented || event.isComposing || pressesButton || isElsewhere ||
    (isInField(event) && !passesList);
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * Hears the keys pressed anywhere on the page, but for those that are taken or belong to the
 * browser. A board hears a key before the frame round it does, so a remapped key wins.
 */
export function listenForKeys(handler: KeyHandler, layer: "board" | "frame" = "board"): () => void {
  const target: EventTarget = layer === "board" ? document : globalThis;
  const listener = (event: Event): void => {
    if (!(event instanceof KeyboardEvent) || isTaken(event) || hasModifier(event)) return;
    if (handler(event)) event.preventDefault();
  };
  target.addEventListener("keydown", listener);
  return () => target.removeEventListener("keydown", listener);
}

/** `listenForKeys` for as long as a component is shown. */
export function useKeys(handler: KeyHandler, layer?: "board" | "frame"): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => listenForKeys((event) => latest.current(event), layer), [layer]);
}
