import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { hasModifier, isInField } from "../input/keys.ts";
import { t } from "../words/language.ts";
import { Notices } from "./notices.tsx";

interface DialogProps {
  title: string;
  /** What Escape and the close button do. Without it, the dialog must be answered. */
  onClose?(): void;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Its buttons' shortcuts work inside it. */
export function Dialog({ title, onClose, wide, children, ...props }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const dialog = element.current!;
    if (event.defaultPrevented || (event.target as Element).closest("dialog") !== dialog) return;
    if (event.key === "Escape") {
      event.preventDefault();
      return onClose?.();
    }
    // A key still held from the game must not answer the dialog that has just come up.
    if (event.repeat && !isInField(event) && event.key !== "Tab") return event.preventDefault();
    if (isInField(event) || hasModifier(event)) return;
    const key = CSS.escape(event.key.toUpperCase());
    const button = dialog.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
    if (button) event.preventDefault();
    button?.click();
  }

  return (
    <dialog
      ref={element}
      class={["dialog", wide && "wide", props.class].filter(Boolean).join(" ")}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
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
      <Notices />
    </dialog>
  );
}
