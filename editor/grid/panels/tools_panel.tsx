import type { VNode } from "preact";
import { ActionButton } from "../../../game/ui/controls/action_button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import type { Grid } from "../model/grid.ts";
import type { GridActions } from "../tools/actions.ts";
import { buttonPaints } from "../tools/choices.ts";
import { Swatch } from "./swatch.tsx";

export function ToolsPanel({ grid, actions }: { grid: Grid; actions: GridActions }): VNode {
  return (
    <>
      <h2 class="caption">{t("grid.tools")}</h2>
      <div class="tool-group">
        {actions.tools.map((action, index) => (
          <ActionButton key={index} compact="narrow" action={action} />
        ))}
      </div>
      <h2 class="caption">{t("grid.paints")}</h2>
      <div class="tool-group">
        {buttonPaints(grid).map(({ mark }, index) => (
          <ActionButton key={index} compact="narrow" action={actions.paints[index]}>
            <Swatch style={grid.style} mark={mark} />
          </ActionButton>
        ))}
      </div>
      <h2 class="caption">{t("grid.mirror")}</h2>
      <div class="tool-group mirror-buttons">
        {actions.mirrors.map((action, index) => (
          <ActionButton key={index} compact="icon" action={action} />
        ))}
      </div>
    </>
  );
}
