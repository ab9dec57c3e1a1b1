import { ArrowDownToLine, Crosshair, Eraser, Grid3x3, Magnet, MousePointer2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../../game/ui/controls/button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { chooseTool, settle } from "../tools/commands.ts";
import { PresetIcon } from "./preset_icon.tsx";
import { PRESET_NAMES, PRESETS } from "../model/presets.ts";
import { snapToGrid, snapToSurfaces, type Studio } from "../model/studio.ts";
import { type Tool, TOOL_NAMES, TOOLS } from "../tools/tools.ts";

const TOOL_ICONS = { select: MousePointer2, erase: Eraser, aim: Crosshair };

const SNAPS = [
  [snapToGrid, "scene.snapGrid", Grid3x3, "G"],
  [snapToSurfaces, "scene.snapSurfaces", Magnet, "F"],
] as const;

export function ToolsPanel({ studio }: { studio: Studio }): VNode {
  const choosing = (tool: Tool): { compact: "narrow"; pressed: boolean; onClick(): void } => ({
    compact: "narrow",
    pressed: studio.tool.value === tool,
    onClick: () => chooseTool(studio, tool),
  });
  return (
    <>
      <h2 class="caption">{t("grid.tools")}</h2>
      <div class="tool-group">
        {TOOL_NAMES.map((tool) => (
          <Button
            key={tool}
            {...choosing(tool)}
            icon={TOOL_ICONS[tool]}
            label={t(TOOLS[tool].name)}
            shortcut={TOOLS[tool].key}
          />
        ))}
      </div>
      <h2 class="caption">{t("scene.place")}</h2>
      <div class="tool-group">
        {PRESET_NAMES.map((preset, index) => (
          <Button
            key={preset}
            {...choosing(preset)}
            label={t(PRESETS[preset].name)}
            shortcut={String(index + 1)}
          >
            <PresetIcon preset={preset} />
          </Button>
        ))}
      </div>
      <h2 class="caption">{t("scene.arrange")}</h2>
      <div class="tool-group">
        <Button
          compact="narrow"
          icon={ArrowDownToLine}
          label={t("scene.settle")}
          shortcut="S"
          onClick={() => settle(studio)}
        />
      </div>
      <div class="tool-group snap-buttons">
        {SNAPS.map(([on, name, icon, key]) => (
          <Button
            key={name}
            compact="icon"
            icon={icon}
            label={t(name)}
            shortcut={key}
            pressed={on.value}
            onClick={() => on.value = !on.value}
          />
        ))}
      </div>
    </>
  );
}
