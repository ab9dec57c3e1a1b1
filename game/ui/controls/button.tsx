import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { keyLabel } from "../words/format.ts";

export interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** `icon` shows the icon alone, and `narrow` does so on a phone. The label stays its name. */
  compact?: "icon" | "narrow";
  kind?: "primary" | "quiet" | "danger";
  /** The key that does the same. It works inside a `Dialog`; elsewhere, use an `ActionButton`. */
  shortcut?: string;
  /** The gamepad's button that does the same, shown while a pad is in use. */
  pad?: string;
  /** Makes it a switch or a tool. */
  pressed?: boolean;
  /** Makes it a button that opens and closes something. */
  expanded?: boolean;
  disabled?: boolean;
  /** Lets the second click of a double click act too, as Undo and Zoom should. */
  repeats?: boolean;
  /** Makes it the button that its dialog opens on. */
  autofocus?: boolean;
  submit?: boolean;
  /** Makes it a link. */
  href?: string;
  class?: string;
  onClick?(): void;
  /** Shown after the label. */
  children?: ComponentChildren;
}

/** In another site's frame, Chromium logs an error if a button has this as it is put on the page. */
function markAutofocus(button: HTMLElement | null): () => void {
  button?.setAttribute("autofocus", "");
  return () => button?.removeAttribute("autofocus");
}

export function Button(props: ButtonProps): VNode {
  const { label, icon: Icon, compact, kind, shortcut, href, children } = props;
  const shared = {
    class: ["button", kind, compact && `compact-${compact}`, props.class].filter(Boolean).join(" "),
    title: compact ? label + (shortcut ? ` (${keyLabel(shortcut)})` : "") : undefined,
    "aria-keyshortcuts": shortcut,
    "data-pad": props.pad,
    "data-repeats": props.repeats || undefined,
    ref: props.autofocus ? markAutofocus : undefined,
    onClick: () => props.onClick?.(),
  };
  const content = (
    <>
      {Icon && <Icon size={18} aria-hidden="true" />}
      <span class="label">{label}</span>
      {children}
      {shortcut && compact !== "icon" && <kbd aria-hidden="true">{keyLabel(shortcut)}</kbd>}
    </>
  );
  if (href) return <a {...shared} href={href}>{content}</a>;
  return (
    <button
      {...shared}
      type={props.submit ? "submit" : "button"}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      disabled={props.disabled}
      onMouseDown={leaveKeyboardWithPage}
    >
      {content}
    </button>
  );
}

/**
 * A clicked button does not take the focus, or Space and Enter would press it again instead of
 * reaching the game. A field that had the focus gives it up, so that its text is committed.
 */
export function leaveKeyboardWithPage(event: MouseEvent): void {
  event.preventDefault();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches("input, textarea, select")) focused.blur();
}
