import { useComputed } from "@preact/signals";
import {
  CaretsToAxisDashedHorizontal as FlipDown,
  CaretsToAxisDashedVertical as FlipAcross,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Scissors,
  SquareDashed,
  Trash2,
} from "lucide-preact";
import type { VNode } from "preact";
import { copyByButton, SelectionBar, type SelectionCommand } from "../../canvas/selection_bar.tsx";
import type { Grid } from "../model/grid.ts";
import {
  copySelection,
  deleteSelection,
  duplicateSelection,
  flipSelection,
  lastCopied,
  pastePiece,
  pieceIn,
  selectAll,
} from "../tools/selection_commands.ts";

export function SelectionButtons({ grid }: { grid: Grid }): VNode {
  const disabled = useComputed(() => grid.selection.value === undefined).value;
  const piece = pieceIn(grid, lastCopied.value);
  const commands: SelectionCommand[] = [
    {
      name: "grid.selectAll",
      icon: SquareDashed,
      shortcut: "Ctrl+A",
      onClick: () => selectAll(grid),
    },
    {
      name: "grid.flipAcross",
      icon: FlipAcross,
      shortcut: "X",
      disabled,
      onClick: () => flipSelection(grid, "across"),
    },
    {
      name: "grid.flipDown",
      icon: FlipDown,
      shortcut: "Y",
      disabled,
      onClick: () => flipSelection(grid, "down"),
    },
    {
      name: "grid.duplicate",
      icon: CopyPlus,
      shortcut: "Ctrl+D",
      disabled,
      onClick: () => duplicateSelection(grid),
    },
    { name: "grid.cut", icon: Scissors, shortcut: "Ctrl+X", disabled, onClick: () => cut(grid) },
    { name: "grid.copy", icon: Copy, shortcut: "Ctrl+C", disabled, onClick: () => copy(grid) },
    {
      name: "grid.paste",
      icon: ClipboardPaste,
      shortcut: "Ctrl+V",
      disabled: !piece,
      onClick: () => piece && pastePiece(grid, piece),
    },
    {
      name: "grid.delete",
      icon: Trash2,
      shortcut: "Delete",
      disabled,
      onClick: () => deleteSelection(grid),
    },
  ];
  return <SelectionBar commands={commands} />;
}

function copy(grid: Grid): void {
  copyByButton(copySelection(grid), "grid.copied");
}

function cut(grid: Grid): void {
  copy(grid);
  deleteSelection(grid);
}
