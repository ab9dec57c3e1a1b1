import { ArrowDownToLine, Crosshair, Eraser, Grid3x3, Magnet, MousePointer2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shapeOf } from "../../game/ricochet/shapes.ts";
import type { Thing } from "../../game/ricochet/things.ts";
import { drawThings } from "../../game/ricochet/view/picture.ts";
import { Button } from "../../game/ui/button.tsx";
import { t } from "../../game/ui/language.ts";
import { chooseTool, settle } from "./commands.ts";
import { type Preset, PRESET_NAMES, PRESETS, type Tool } from "./presets.ts";
import { snapToGrid, snapToSurfaces, type Studio } from "./studio.ts";

const TOOLS = [
  ["select", "grid.select", MousePointer2, "V"],
  ["erase", "scene.erase", Eraser, "E"],
  ["aim", "scene.aim", Crosshair, "A"],
] as const;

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
        {TOOLS.map(([tool, name, icon, key]) => (
          <Button key={tool} {...choosing(tool)} icon={icon} label={t(name)} shortcut={key} />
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

const ICON_PIXELS = 72;
/** Where a preset as it is placed would make a poor icon. */
const ICONS: Partial<Record<Preset, Thing>> = {
  wall: { ...PRESETS.wall.thing, w: 1.6, h: 1.6 },
  plank: { ...PRESETS.plank.thing, w: 2, h: 0.35, angle: 30 },
};

function PresetIcon({ preset }: { preset: Preset }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const thing = ICONS[preset] ?? PRESETS[preset].thing;
    const { reachX, reachY } = shapeOf(thing);
    const scale = ICON_PIXELS / 2 / (Math.max(reachX, reachY, 0.6) + 0.18);
    const pen = canvas.current!.getContext("2d")!;
    pen.setTransform(scale, 0, 0, -scale, ICON_PIXELS / 2, ICON_PIXELS / 2);
    drawThings(pen, [thing], { aim: 31_000 });
  }, [preset]);
  return (
    <canvas
      ref={canvas}
      class="preset-icon"
      width={ICON_PIXELS}
      height={ICON_PIXELS}
      aria-hidden="true"
    />
  );
}
