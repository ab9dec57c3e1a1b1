/** The line over the room: how to use the tool, and what the previewed shot does. */
import type { VNode } from "preact";
import type { Label } from "../../../game/messages/catalogue.ts";
import type { Preview } from "../../../game/ricochet/search/preview.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import { isTouchScreen } from "../../../game/ui/canvas/stage.ts";
import { t } from "../../../game/ui/words/language.ts";
import { type Aiming, aimOf } from "../tools/aiming.ts";
import { tiesCaption } from "../tools/commands.ts";
import { isWired, waitingFor } from "../model/channels.ts";
import { loneThingOf } from "../model/presets.ts";
import { editingOf } from "../model/editing.ts";
import type { Workbench } from "../model/workbench.ts";

const HINTS = { select: "room.hintSelect", erase: "room.hintErase", aim: "room.hintAim" } as const;
const PARTNER_HINTS = {
  switch: "room.hintSwitch",
  gate: "room.hintGate",
  portal: "room.hintPortal",
} as const;
/** The hints that speak of a click, as they are put for a finger. */
const TAP_HINTS: Partial<Record<Label, Label>> = {
  "room.hintErase": "room.tapErase",
  "room.hintPlace": "room.tapPlace",
  "room.hintDraw": "room.tapDraw",
  "room.hintPin": "room.tapPin",
};

export function Readout({ bench, aiming }: { bench: Workbench; aiming: Aiming }): VNode {
  const result = aiming.result.value;
  const tool = bench.tool.value;
  const shot = result && t("room.shotDoes", {
    degrees: aimOf(bench) / 100,
    outcome: outcomeOf(result, bench.host.level.value.objects),
  });
  const ties = tiesCaption(bench.ghost.value ?? bench.shown.value, bench.objects.value);
  const hint = hintFor(bench);
  const byFinger = bench.touch.value || isTouchScreen();
  // On a phone, two lines would cover the ceiling that ropes hang from.
  const hasRoomForHint = !ties || !bench.touch.value || bench.firstEnd.value !== undefined;
  return (
    <p class="readout room-readout">
      <span>{hasRoomForHint && t(byFinger ? TAP_HINTS[hint] ?? hint : hint)}</span>
      <span aria-live={tool === "aim" ? "polite" : "off"}>{ties ?? shot}</span>
    </p>
  );
}

/** How a shot ends, and what it sets off on the way. */
function outcomeOf({ outcome, bandits, gone, tripped }: Preview, objects: Thing[]): string {
  const lost = (type: Thing["type"]): number =>
    gone.filter((at) => objects[at].type === type).length;
  const counts = [
    ["room.cuts", lost("rope")],
    ["room.breaks", lost("glass")],
    ["room.trips", tripped.length],
  ] as const;
  return [
    outcome === "goesOn" ? t("ricochet.banditsLeft", { count: bandits }) : t(`room.${outcome}`),
    ...counts.flatMap(([key, count]) => count > 0 ? t(key, { count }) : []),
  ].join(" · ");
}

function hintFor(bench: Workbench): Label {
  const tool = bench.tool.value;
  if (typeof tool === "string") return HINTS[tool];
  const lone = loneThingOf(tool);
  if (lone?.type === "rope") return bench.firstEnd.value ? "room.hintRopeEnd" : "room.hintRope";
  if (lone?.type === "pin") return "room.hintPin";
  if (lone && isWired(lone) && waitingFor(lone, bench.objects.value)) {
    return PARTNER_HINTS[lone.type];
  }
  return lone && editingOf(lone).stroke ? "room.hintDraw" : "room.hintPlace";
}
