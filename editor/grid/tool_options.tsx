/** The buttons that float over the board for the chosen tool. With them, touch needs no keys. */
import { useComputed } from "@preact/signals";
import {
  CaretsToAxisDashedHorizontal as FlipDown,
  CaretsToAxisDashedVertical as FlipAcross,
  ClipboardPaste,
  Copy,
  CopyPlus,
  type LucideIcon,
  Scissors,
  SquareDashed,
  Trash2,
} from "lucide-preact";
import type { VNode } from "preact";
import { message } from "../../game/core/message.ts";
import type { Label } from "../../game/messages/catalogue.ts";
import { Button } from "../../game/ui/button.tsx";
import { t } from "../../game/ui/language.ts";
import { toast } from "../../game/ui/notices.tsx";
import type { Grid } from "./grid.ts";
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

export function ToolOptions({ grid }: { grid: Grid }): VNode | null {
  const tool = grid.tool.value;
  if (tool === "select") return <SelectionButtons grid={grid} />;
  if (tool !== "rectangle" && tool !== "ellipse") return null;
  return (
    <div class="surface-bar tool-options">
      {[true, false].map((filled) => (
        <Button
          key={filled}
          kind="quiet"
          label={t(filled ? "grid.filled" : "grid.outline")}
          pressed={grid.filled.value === filled}
          onClick={() => grid.filled.value = filled}
        />
      ))}
    </div>
  );
}

function SelectionButtons({ grid }: { grid: Grid }): VNode {
  const selected = useComputed(() => grid.selection.value !== undefined).value;
  const piece = pieceIn(grid, lastCopied.value);
  const buttons: [Label, LucideIcon, string, boolean, (grid: Grid) => void][] = [
    ["grid.selectAll", SquareDashed, "Ctrl+A", true, selectAll],
    ["grid.flipAcross", FlipAcross, "X", selected, () => flipSelection(grid, "across")],
    ["grid.flipDown", FlipDown, "Y", selected, () => flipSelection(grid, "down")],
    ["grid.duplicate", CopyPlus, "Ctrl+D", selected, duplicateSelection],
    ["grid.cut", Scissors, "Ctrl+X", selected, cut],
    ["grid.copy", Copy, "Ctrl+C", selected, copy],
    ["grid.paste", ClipboardPaste, "Ctrl+V", !!piece, () => piece && pastePiece(grid, piece)],
    ["grid.delete", Trash2, "Delete", selected, deleteSelection],
  ];
  return (
    <div class="surface-bar tool-options selection-buttons">
      {buttons.map(([label, icon, shortcut, enabled, run]) => (
        <Button
          key={label}
          kind="quiet"
          compact="icon"
          label={t(label)}
          icon={icon}
          shortcut={shortcut}
          disabled={!enabled}
          onClick={() => run(grid)}
        />
      ))}
    </div>
  );
}

function copy(grid: Grid): void {
  const text = copySelection(grid);
  // Where the browser keeps its clipboard closed, the Paste button still has the cells.
  if (text) navigator.clipboard?.writeText(text).catch(() => {});
  toast(message("grid.copied"));
}

function cut(grid: Grid): void {
  copy(grid);
  deleteSelection(grid);
}
