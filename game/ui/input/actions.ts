/** One table of actions drives a screen's keys, its buttons and its list of keys. See `ui_action.ts`. */
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcutsOf } from "./key_names.ts";
import { isTaken } from "./keys.ts";
import { type PaneState, usePane } from "./pane.tsx";
import type { Actions, Layer, Press, UiAction } from "./ui_action.ts";
import { isDoubled } from "./double_click.ts";

export type { Actions, Press, UiAction };

export const BY_BUTTON: Press = { shift: false, alt: false, ctrl: false, repeat: false };

/** While a gamepad is connected, what lists its buttons. It comes with the pad's own code. */
export const padList = signal<FunctionComponent<{ actions: UiAction[] }>>();
/** Whether a gamepad is what the player last used. */
export const padInUse = signal(false);

/** The browser turns these into clipboard events. An action may have one only to show it. */
const CLIPBOARD_KEYS = ["Ctrl+X", "Ctrl+C", "Ctrl+V"];

export function keysOf({ key = [] }: UiAction): readonly string[] {
  return typeof key === "string" ? [key] : key;
}

export function isEnabled(action: UiAction): boolean {
  return action.enabled?.() ?? true;
}

/** Every action that a pane's keys can run now. A component that calls this follows changes. */
export function actionsIn(pane: PaneState): UiAction[] {
  return pane.tables.value.flatMap((table) => table.actions());
}

/** Lets keys run the actions for as long as the component is shown. */
export function useActions(actions: Actions, layer: Layer = "board"): void {
  const pane = usePane();
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const table = { layer, actions: () => Object.values(latest.current) };
    const { tables } = pane;
    tables.value = layer === "board" ? [table, ...tables.peek()] : [...tables.peek(), table];
    // The first table's listener serves all of the pane's, so that their order holds.
    const onKeyDown = (event: KeyboardEvent): void => {
      if (tables.peek()[0] === table) runKey(actionsIn(pane), event, isTaken(event, pane));
    };
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      tables.value = tables.peek().filter((other) => other !== table);
    };
  }, [pane, layer]);
}

let lastRun: { event: KeyboardEvent; label: string } | undefined;

/** Runs the action that a key stands for. `taken` says that a field or a dialog has the key. */
export function runKey(actions: Actions, event: KeyboardEvent, taken = false): void {
  if (event.defaultPrevented || event.isComposing) return;
  const offered = Object.values(actions).filter(({ run, anywhere }) => run && (anywhere || !taken));
  const matches = shortcutsOf(event).filter((shortcut) => !CLIPBOARD_KEYS.includes(shortcut))
    .flatMap((shortcut) =>
      offered.filter((action) => keysOf(action).includes(shortcut))
        .map((action) => ({ action, key: shortcut.replace(/^(\w+\+)+/, "") }))
    );
  // Even a disabled action keeps its key from the browser, or Ctrl+D would add a bookmark.
  if (matches.length > 0) event.preventDefault();
  const match = matches.find(({ action }) => isEnabled(action));
  if (!match || (event.repeat && !match.action.repeats)) return;
  // Space twice on Try again must not fire, which is what Space does next.
  const before = lastRun;
  lastRun = { event, label: JSON.stringify(match.action.label) };
  if (before && before.label !== lastRun.label && isDoubled(before.event, event)) return;
  const { shiftKey: shift, altKey: alt, repeat } = event;
  match.action.run!({ key: match.key, shift, alt, ctrl: event.ctrlKey || event.metaKey, repeat });
}
