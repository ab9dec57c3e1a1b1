/** The line over the room: how to use the tool, and what the previewed shot does. */
import type { VNode } from "preact";
import type { Label } from "../../../game/messages/catalogue.ts";
import { isBlock } from "../../../game/ricochet/things/things.ts";
import { t } from "../../../game/ui/words/language.ts";
import { type Aiming, aimOf } from "../tools/aiming.ts";
import { PRESETS } from "../model/presets.ts";
import type { Studio } from "../model/studio.ts";
import { isPreset, type Tool, TOOLS } from "../tools/tools.ts";

export function Readout({ studio, aiming }: { studio: Studio; aiming: Aiming }): VNode {
  const result = aiming.result.value;
  const tool = studio.tool.value;
  const shot = result && t("scene.shotDoes", {
    degrees: aimOf(studio) / 100,
    outcome: result.outcome === "goesOn"
      ? t("ricochet.banditsLeft", { count: result.bandits })
      : t(`scene.${result.outcome}`),
  });
  return (
    <p class="readout">
      <span>{t(hintFor(tool))}</span>
      <span aria-live={tool === "aim" ? "polite" : "off"}>{shot}</span>
    </p>
  );
}

function hintFor(tool: Tool): Label {
  if (isPreset(tool)) return isBlock(PRESETS[tool].thing) ? "scene.hintDraw" : "scene.hintPlace";
  return TOOLS[tool].hint;
}
