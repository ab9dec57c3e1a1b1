/** The buttons of the select tool, with their keys. */
import { computed } from "@preact/signals";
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
import type { UiAction } from "../../../game/ui/input/actions.ts";
import { copyByButton } from "../../canvas/selection_bar.tsx";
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
} from "./selection_commands.ts";

export const DELETE_KEYS = ["Delete", "Backspace"];

export function selectionActions(grid: Grid): UiAction[] {
  // As a computed value, it does not draw the buttons again at each step of a drag.
  const hasSelection = computed(() => grid.selection.value !== undefined);
  const enabled = (): boolean => hasSelection.value;
  const copied = computed(() => pieceIn(grid, lastCopied.value));
  const copy = (): void => copyByButton(copySelection(grid), "grid.copied");
  return [
    { label: "grid.selectAll", icon: SquareDashed, key: "Ctrl+A", run: () => selectAll(grid) },
    {
      label: "grid.flipAcross",
      icon: FlipAcross,
      key: "X",
      enabled,
      run: () => flipSelection(grid, "across"),
    },
    {
      label: "grid.flipDown",
      icon: FlipDown,
      key: "Y",
      enabled,
      run: () => flipSelection(grid, "down"),
    },
    {
      label: "grid.duplicate",
      icon: CopyPlus,
      key: "Ctrl+D",
      enabled,
      run: () => duplicateSelection(grid),
    },
    {
      label: "grid.cut",
      key: "Ctrl+X",
      help: false,
      icon: Scissors,
      enabled,
      run(): void {
        copy();
        deleteSelection(grid);
      },
    },
    { label: "grid.copy", key: "Ctrl+C", help: false, icon: Copy, enabled, run: copy },
    {
      label: "grid.paste",
      key: "Ctrl+V",
      help: false,
      icon: ClipboardPaste,
      enabled: () => copied.value !== undefined,
      run: () => pastePiece(grid, copied.value!),
    },
    {
      label: "grid.delete",
      icon: Trash2,
      key: DELETE_KEYS,
      help: false,
      enabled,
      run: () => deleteSelection(grid),
    },
  ];
}
