/** Who a key press belongs to. */
import { hasKeyboard, PAGE, type PaneState } from "./pane.tsx";

/** Whether the user is typing into, or adjusting, a form field. */
export function isInField(event: Event): boolean {
  return event.target instanceof Element &&
    event.target.matches("input:not([type=checkbox]), textarea, select");
}

/** Whether a pane's shortcuts should leave a key to the field, button, dialog or pane that has it. */
export function isTaken(event: KeyboardEvent, pane: PaneState = PAGE): boolean {
  const { key, target, ctrlKey, metaKey } = event;
  const pressesButton = (key === "Enter" || key === " ") && !ctrlKey && !metaKey &&
    target instanceof Element && target.matches("button, a, summary, input");
  // A list that keeps the focus after a choice would take a tool's letter as another choice.
  const passesList = target instanceof HTMLSelectElement &&
    (ctrlKey || metaKey || /^\S$/u.test(key));
  return event.defaultPrevented || event.isComposing || pressesButton || !hasKeyboard(pane) ||
    pane.dialogs.peek().length > 0 || (isInField(event) && !passesList);
}
