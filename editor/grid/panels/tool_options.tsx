/** The buttons that float over the board for the chosen tool. */
import type { VNode } from "preact";
import { Button } from "../../../game/ui/controls/button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import type { Grid } from "../model/grid.ts";
import { SelectionButtons } from "./selection_buttons.tsx";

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
