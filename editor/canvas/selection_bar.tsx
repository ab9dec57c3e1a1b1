/** The buttons that float over the canvas for the select tool. With them, touch needs no keys. */
import type { VNode } from "preact";
import type { Label } from "../../game/messages/catalogue.ts";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import { toast } from "../../game/ui/controls/notices.tsx";
import type { Actions } from "../../game/ui/input/actions.ts";

export function SelectionBar({ actions }: { actions: Actions }): VNode {
  return (
    <div class="surface-bar tool-options selection-buttons">
      {Object.values(actions).map((action, index) => (
        <ActionButton key={index} kind="quiet" compact="icon" action={action} />
      ))}
    </div>
  );
}

/** A browser may keep its clipboard closed, so each workspace's Paste button has its own copy. */
export function copyByButton(text: string | undefined, notice: Label): void {
  if (text) navigator.clipboard?.writeText(text).catch(() => {});
  toast({ key: notice });
}
