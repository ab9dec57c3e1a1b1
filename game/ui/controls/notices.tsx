/** Short messages that need no answer: toasts for the eye, announcements for a screen reader. */
import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { RefObject, VNode } from "preact";
import type { Message } from "../../core/message.ts";
import { usePane } from "../input/pane.tsx";
import { Button } from "./button.tsx";
import { reasonOf, say, t } from "../words/language.ts";

interface Toast {
  text: Message;
  kind?: "error";
  action?: { label: Message; run(): void };
}

const toasts = signal<Toast[]>([]);
const announcement = signal({ text: "", count: 0 });

/** An error, or a toast with an action, stays long enough to be read and acted on. */
export function toast(text: Message, options: Omit<Toast, "text"> = {}): void {
  const added = { text, ...options };
  const others = toasts.peek().filter((shown) => shown.text.key !== text.key);
  toasts.value = [...others.slice(-2), added];
  setTimeout(() => dismiss(added), options.kind || options.action ? 15_000 : 3500);
}

export function toastError(error: unknown): void {
  toast(reasonOf(error), { kind: "error" });
}

/** Says something to a screen reader alone. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

function dismiss(gone: Toast): void {
  toasts.value = toasts.peek().filter((shown) => shown !== gone);
}

/** Each page and each dialog has one, since a modal dialog makes all that is behind it inert. */
export function Notices({ dialog }: { dialog?: RefObject<HTMLDialogElement | null> }): VNode {
  const isOnTop = usePane().dialogs.value.at(-1) === dialog?.current;
  const { text, count } = announcement.value;
  return (
    <div class="notices" hidden={!isOnTop}>
      <div role="status">
        {toasts.value.map((shown) => (
          <div key={shown} class={`toast ${shown.kind ?? ""}`}>
            <span>{say(shown.text)}</span>
            {shown.action && (
              <Button
                label={say(shown.action.label)}
                onClick={() => {
                  dismiss(shown);
                  shown.action?.run();
                }}
              />
            )}
            <Button
              kind="quiet"
              compact="icon"
              icon={X}
              label={t("app.dismiss")}
              onClick={() => dismiss(shown)}
            />
          </div>
        ))}
      </div>
      {/* A new node each time, so that the same words twice are read twice. */}
      <div class="unseen" aria-live="polite">
        <p key={count}>{text}</p>
      </div>
    </div>
  );
}
