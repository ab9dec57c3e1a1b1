/** The line over the room: how to use the tool, and what the previewed shot does. */
import type { VNode } from "preact";
import type { Label } from "../../../game/messages/catalogue.ts";
import { t } from "../../../game/ui/words/language.ts";
import { type Aiming, aimOf } from "../tools/aiming.ts";
import { editingOf } from "../model/editing.ts";
import type { Tool, Workbench } from "../model/workbench.ts";

const HINTS = { select: "room.hintSelect", erase: "room.hintErase", aim: "room.hintAim" } as const;

export function Readout({ bench, aiming }: { bench: Workbench; aiming: Aiming }): VNode {
  const result = aiming.result.value;
  const tool = bench.tool.value;
  const shot = result && t("room.shotDoes", {
    degrees: aimOf(bench) / 100,
    outcome: result.outcome === "goesOn"
      ? t("ricochet.banditsLeft", { count: result.bandits })
      : t(`room.${result.outcome}`),
  });
  return (
    <p class="readout">
      <span>{t(hintFor(tool))}</span>
      <span aria-live={tool === "aim" ? "polite" : "off"}>{shot}</span>
    </p>
  );
}

function hintFor(tool: Tool): Label {
  if (typeof tool === "string") return HINTS[tool];
  return editingOf(tool.thing).stroke ? "room.hintDraw" : "room.hintPlace";
}
