/** The buttons that float over the canvas for the select tool. With them, touch needs no keys. */
import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import type { Label } from "../../game/messages/catalogue.ts";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import type { Actions } from "../../game/ui/input/actions.ts";
import { Button, type ButtonProps } from "../../game/ui/controls/button.tsx";
import { t } from "../../game/ui/words/language.ts";
import { toast } from "../../game/ui/controls/notices.tsx";

export interface SelectionCommand extends Pick<ButtonProps, "shortcut" | "pressed" | "disabled"> {
  name: Label;
  icon: LucideIcon;
  onClick(): void;
}

export function SelectionBar(
  { actions = [], commands = [] }: { actions?: Actions; commands?: SelectionCommand[] },
): VNode {
  return (
    <div class="surface-bar tool-options selection-buttons">
      {Object.values(actions).map((action, index) => (
        <ActionButton key={index} kind="quiet" compact="icon" action={action} />
      ))}
      {commands.map(({ name, ...button }) => (
        <Button key={name} kind="quiet" compact="icon" label={t(name)} {...button} />
      ))}
    </div>
  );
}

/** A browser may keep its clipboard closed, so each workspace's Paste button has its own copy. */
export function copyByButton(text: string | undefined, notice: Label): void {
  if (text) navigator.clipboard?.writeText(text).catch(() => {});
  toast({ key: notice });
}
