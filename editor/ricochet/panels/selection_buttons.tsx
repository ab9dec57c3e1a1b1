import { useComputed } from "@preact/signals";
import { ClipboardPaste, Copy, CopyPlus, SquareDashed, SquarePlus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { copyByButton, SelectionBar, type SelectionCommand } from "../../canvas/selection_bar.tsx";
import { copyThings, lastCopied } from "../model/clipboard.ts";
import { addCopies, deleteSelection, duplicateSelection, selectAll } from "../tools/commands.ts";
import type { Studio } from "../model/studio.ts";

export function SelectionButtons({ studio }: { studio: Studio }): VNode | null {
  const disabled = useComputed(() => studio.selection.value.length === 0).value;
  const { adding, selected, tool } = studio;
  if (tool.value !== "select") return null;
  const commands: SelectionCommand[] = [
    {
      name: "scene.addToSelection",
      icon: SquarePlus,
      pressed: adding.value,
      onClick: () => adding.value = !adding.value,
    },
    {
      name: "grid.selectAll",
      icon: SquareDashed,
      shortcut: "Ctrl+A",
      onClick: () => selectAll(studio),
    },
    {
      name: "grid.duplicate",
      icon: CopyPlus,
      shortcut: "Ctrl+D",
      disabled,
      onClick: () => duplicateSelection(studio),
    },
    {
      name: "grid.copy",
      icon: Copy,
      shortcut: "Ctrl+C",
      disabled,
      onClick: () => copyByButton(copyThings(selected.peek()), "scene.copied"),
    },
    {
      name: "grid.paste",
      icon: ClipboardPaste,
      shortcut: "Ctrl+V",
      disabled: lastCopied.value.length === 0,
      onClick: () => addCopies(studio, lastCopied.value),
    },
    {
      name: "grid.delete",
      icon: Trash2,
      shortcut: "Delete",
      disabled,
      onClick: () => deleteSelection(studio),
    },
  ];
  return <SelectionBar commands={commands} />;
}
