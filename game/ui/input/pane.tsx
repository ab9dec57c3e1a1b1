/**
 * A pane is the part of a page that keys and dialogs belong to. The page itself is one. Players
 * that share a page each sit in a `<Pane>`, and the one last clicked or focused hears the keys.
 */
import { type Signal, signal } from "@preact/signals";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { ActionTable } from "./ui_action.ts";

export interface PaneState {
  /** Absent for the whole page. */
  element?: HTMLElement;
  /** Those that are open, the topmost last. */
  dialogs: Signal<HTMLDialogElement[]>;
  /** In the order that they are offered a key. */
  tables: Signal<ActionTable[]>;
}

const createPane = (): PaneState => ({ dialogs: signal([]), tables: signal([]) });

export const PAGE: PaneState = createPane();
const PaneContext = createContext(PAGE);
/** A page has one keyboard, so this is the one thing that its panes share. */
let active: PaneState | undefined;

export function usePane(): PaneState {
  return useContext(PaneContext);
}

export function activePane(): PaneState {
  return active ?? PAGE;
}

export function hasKeyboard(pane: PaneState): boolean {
  return pane === PAGE || (pane === active && PAGE.dialogs.peek().length === 0);
}

/** Not in a frame that nobody has entered: the page around it would scroll to the frame. */
export function mayTakeFocus(): boolean {
  return self === top || document.hasFocus();
}

/** Fills the element that it is put in. What is fixed to the screen inside it is fixed to it. */
export function Pane({ children }: { children: ComponentChildren }): VNode {
  const [pane] = useState(createPane);
  useLayoutEffect(() => {
    active ??= pane;
    return () => {
      if (active === pane) active = undefined;
    };
  }, []);
  const activate = (): void => void (active = pane);
  return (
    <div
      class="pane"
      ref={(element) => void (pane.element = element ?? pane.element)}
      onPointerDownCapture={activate}
      onFocusIn={activate}
    >
      <PaneContext.Provider value={pane}>{children}</PaneContext.Provider>
    </div>
  );
}
