/** The buttons that float over the room. With them, touch needs no keys. */
import { useComputed } from "@preact/signals";
import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  type LucideIcon,
  SquareDashed,
  SquarePlus,
  Trash2,
} from "lucide-preact";
import type { VNode } from "preact";
import { message } from "../../game/core/message.ts";
import type { Label } from "../../game/messages/catalogue.ts";
import { Button, type ButtonProps } from "../../game/ui/button.tsx";
import { t } from "../../game/ui/language.ts";
import { toast } from "../../game/ui/notices.tsx";
import { copyThings, lastCopied } from "./clipboard.ts";
import { addCopies, deleteSelection, duplicateSelection, selectAll } from "./commands.ts";
import type { Studio } from "./studio.ts";

export function SelectionButtons({ studio }: { studio: Studio }): VNode | null {
  const disabled = useComputed(() => studio.selection.value.length === 0).value;
  const { adding, tool } = studio;
  if (tool.value !== "select") return null;
  const button = (
    label: Label,
    icon: LucideIcon,
    run: (studio: Studio) => void,
    more: Partial<ButtonProps>,
  ): VNode => (
    <Button
      kind="quiet"
      compact="icon"
      label={t(label)}
      icon={icon}
      onClick={() => run(studio)}
      {...more}
    />
  );
  return (
    <div class="surface-bar tool-options selection-buttons">
      {button("scene.addToSelection", SquarePlus, () => adding.value = !adding.value, {
        pressed: adding.value,
      })}
      {button("grid.selectAll", SquareDashed, selectAll, { shortcut: "Ctrl+A" })}
      {button("grid.duplicate", CopyPlus, duplicateSelection, { shortcut: "Ctrl+D", disabled })}
      {button("grid.copy", Copy, copy, { shortcut: "Ctrl+C", disabled })}
      {button("grid.paste", ClipboardPaste, () => addCopies(studio, lastCopied.value), {
        shortcut: "Ctrl+V",
        disabled: lastCopied.value.length === 0,
      })}
      {button("grid.delete", Trash2, deleteSelection, { shortcut: "Delete", disabled })}
    </div>
  );
}

function copy(studio: Studio): void {
  navigator.clipboard?.writeText(copyThings(studio.selected.peek()) ?? "").catch(() => {});
  toast(message("scene.copied"));
}
