/** The buttons that float over the board for the chosen tool. */
import type { VNode } from "preact";
import { ActionButton } from "../../../game/ui/controls/action_button.tsx";
import { Button } from "../../../game/ui/controls/button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { SelectionBar } from "../../canvas/selection_bar.tsx";
import type { Grid } from "../model/grid.ts";
import type { GridActions } from "../tools/actions.ts";

export function ToolOptions({ grid, actions }: { grid: Grid; actions: GridActions }): VNode | null {
  const tool = grid.tool.value;
  if (tool === "select") return <SelectionBar actions={actions.selection} />;
  if (tool !== "rectangle" && tool !== "ellipse") {
    const { action } = grid.style;
    return action
      ? (
        <div class="surface-bar tool-options">
          <ActionButton action={action} />
        </div>
      )
      : null;
  }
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
