import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { shortcutsOf } from "../input/key_names.ts";
import { isInField } from "../input/keys.ts";
import { hasKeyboard, mayTakeFocus, type PaneState, usePane } from "../input/pane.tsx";
import { t } from "../words/language.ts";
import { Notices } from "./notices.tsx";
import { useId } from "../page/use_id.ts";

interface DialogProps {
  title: string;
  /** What Escape and the close button do. Without it, the dialog must be answered. */
  onClose?(): void;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/**
 * A dialog that covers its pane, open for as long as it is rendered. Its buttons' shortcuts work
 * while it is on top.
 */
export function Dialog({ title, onClose, wide, children, ...props }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pane = usePane();
  useLayoutEffect(() => show(element.current!, pane), []);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isOnTop = hasKeyboard(pane) && pane.dialogs.peek().at(-1) === element.current;
      if (isOnTop && !event.defaultPrevented) answerKey(element.current!, event, onClose);
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [onClose]);

  return (
    <dialog
      ref={element}
      class={["dialog", wide && "wide", props.class].filter(Boolean).join(" ")}
      aria-labelledby={titleId}
      // A stray click on the backdrop leaves the focus on the button that Enter should press.
      onMouseDown={(event) => event.target === element.current && event.preventDefault()}
      onCancel={(event) => {
        // A file input's own `cancel` bubbles up to here.
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose?.();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      {onClose && (
        <Button
          class="close"
          kind="quiet"
          compact="icon"
          icon={X}
          label={t("app.close")}
          onClick={onClose}
        />
      )}
      {!pane.element && <Notices dialog={element} />}
    </dialog>
  );
}

function answerKey(dialog: HTMLDialogElement, event: KeyboardEvent, onClose?: () => void): void {
  if (event.isComposing) return;
  if (event.key === "Escape") {
    event.preventDefault();
    return onClose?.();
  }
  if (isInField(event)) return;
  // A key still held from the game must not answer the dialog that has just come up.
  if (event.repeat && event.key !== "Tab") return event.preventDefault();
  const buttons = [...dialog.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")];
  const keys = shortcutsOf(event).filter((key) => key.length === 1);
  const button = buttons.find((it) => keys.includes(it.getAttribute("aria-keyshortcuts")!));
  if (button) event.preventDefault();
  button?.click();
}

/** Returns the way to close it. */
function show(dialog: HTMLDialogElement, pane: PaneState): () => void {
  pane.dialogs.value = [...pane.dialogs.peek(), dialog];
  const close = pane.element ? showInPane(dialog, pane) : showOnPage(dialog);
  return () => {
    pane.dialogs.value = pane.dialogs.peek().filter((other) => other !== dialog);
    close();
  };
}

function showOnPage(dialog: HTMLDialogElement): () => void {
  // A second Escape, or Android's Back, closes a dialog whatever the page says.
  const reopen = (): void => dialog.open ? undefined : dialog.showModal();
  dialog.addEventListener("close", reopen);
  dialog.inert = !mayTakeFocus();
  dialog.showModal();
  dialog.inert = false;
  return () => {
    dialog.removeEventListener("close", reopen);
    dialog.close();
  };
}

/** A modal dialog would stop the whole page, so only the rest of the pane is made inert. */
function showInPane(dialog: HTMLDialogElement, pane: PaneState): () => void {
  const covered: Element[] = [];
  for (
    let inner: Element = dialog;
    inner.parentElement && !inner.matches(".pane");
    inner = inner.parentElement
  ) {
    covered.push(
      ...[...inner.parentElement.children].filter((it) => it !== inner && !it.matches("[inert]")),
    );
  }
  for (const element of covered) element.toggleAttribute("inert", true);
  // `show` takes the focus, which must stay with a player who is busy in another pane.
  if (hasKeyboard(pane)) dialog.show();
  else dialog.open = true;
  return () => covered.forEach((element) => element.removeAttribute("inert"));
}
