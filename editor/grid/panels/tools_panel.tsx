import {
  Brush,
  Circle,
  Eraser,
  type LucideIcon,
  PaintBucket,
  Pipette,
  Slash,
  Square,
  SquareDashedMousePointer,
  SquareSplitHorizontal,
  SquareSplitVertical,
} from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../../game/ui/controls/button.tsx";
import { say, t } from "../../../game/ui/words/language.ts";
import { buttonPaints, choosePaint, chooseTool, toggleMirror } from "../tools/choices.ts";
import type { Grid } from "../model/grid.ts";
import { Swatch } from "./swatch.tsx";
import { type Tool, TOOL_NAMES, TOOLS } from "../tools/tools.ts";

const ICONS: Record<Tool, LucideIcon> = {
  brush: Brush,
  eraser: Eraser,
  fill: PaintBucket,
  line: Slash,
  rectangle: Square,
  ellipse: Circle,
  picker: Pipette,
  select: SquareDashedMousePointer,
};

export function ToolsPanel({ grid }: { grid: Grid }): VNode {
  return (
    <>
      <h2 class="caption">{t("grid.tools")}</h2>
      <div class="tool-group">
        {TOOL_NAMES.map((tool) => (
          <Button
            key={tool}
            compact="narrow"
            icon={ICONS[tool]}
            label={t(TOOLS[tool].name)}
            shortcut={TOOLS[tool].key}
            pressed={grid.tool.value === tool}
            onClick={() => chooseTool(grid, tool)}
          />
        ))}
      </div>
      <h2 class="caption">{t("grid.paints")}</h2>
      <div class="tool-group">
        {buttonPaints(grid).map(({ mark, name }, index) => (
          <Button
            key={index}
            compact="narrow"
            label={say(name)}
            shortcut={String(index + 1)}
            pressed={grid.paint.value === mark}
            onClick={() => choosePaint(grid, mark)}
          >
            <Swatch style={grid.style} mark={mark} />
          </Button>
        ))}
      </div>
      <h2 class="caption">{t("grid.mirror")}</h2>
      <div class="tool-group mirror-buttons">
        <Button
          compact="icon"
          icon={SquareSplitHorizontal}
          label={t("grid.mirrorAcross")}
          shortcut="M"
          pressed={grid.mirror.value.across}
          onClick={() => toggleMirror(grid, "across")}
        />
        <Button
          compact="icon"
          icon={SquareSplitVertical}
          label={t("grid.mirrorDown")}
          shortcut="Shift+M"
          pressed={grid.mirror.value.down}
          onClick={() => toggleMirror(grid, "down")}
        />
      </div>
    </>
  );
}
