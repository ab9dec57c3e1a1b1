/** What the arrow keys and Enter do, by tool. */
import { boxOf } from "../../../game/ricochet/things/kinds.ts";
import { moved, ORIGIN } from "../../../game/ricochet/physics/trig.ts";
import { type Point, type Thing, wrapAim } from "../../../game/ricochet/things/things.ts";
import { COARSE_TURN, FINE_TURN } from "../../../game/ricochet/view/gun.ts";
import type { Press } from "../../../game/ui/input/actions.ts";
import { wiredAsNew } from "../model/channels.ts";
import { editingOf } from "../model/editing.ts";
import { placeThings } from "../model/edits.ts";
import { endsOf, isTether, withEnd } from "../model/ends.ts";
import { loneThingOf, type Preset } from "../model/presets.ts";
import { GRID } from "../model/snapping.ts";
import { keptInRoom, pointInRoom, resized, shifted } from "../model/transforms.ts";
import { objectsOf, sizeOf, type Workbench } from "../model/workbench.ts";
import { aimOf } from "./aiming.ts";
import { describe, transform } from "./commands.ts";
import { presetAt, readied } from "./placing.ts";
import { isLongEnough, tieEnd } from "./roping.ts";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
};

/** Turns the previewed aim, or moves or resizes the selection or the thing about to be placed. */
export function pressArrow(
  bench: Workbench,
  { key, shift, alt, ctrl }: Press,
  gesture: object,
): void {
  const way = ARROWS[key!];
  const tool = bench.tool.peek();
  if (tool === "aim") {
    const turn = way.y * FINE_TURN - way.x * COARSE_TURN;
    bench.aim.value = wrapAim(aimOf(bench) + (shift ? turn / 10 : turn));
    return;
  }
  const by = moved(ORIGIN, way, alt ? 0.01 : shift ? 1 : GRID);
  const change = (things: Thing[]): Thing[] =>
    ctrl ? things.map((thing) => grown(thing, by)) : shifted(things, by);
  if (typeof tool === "string") return transform(bench, change, gesture);
  const ghost = ghostOf(bench, tool);
  const lone = loneThingOf(tool);
  bench.ghost.value = lone?.type === "rope" && bench.firstEnd.peek()
    ? [withEnd(ghost[0], 1, pointInRoom(moved(endsOf(ghost[0])[1], by, 1), sizeOf(bench)))]
    : readied(
      bench,
      keptInRoom(lone && !isTether(lone) ? change(ghost) : shifted(ghost, by), sizeOf(bench)),
    );
  describe(bench, bench.ghost.value);
}

/** Larger to the right and upward, so that its foot stays where it is. A rope's second end moves. */
function grown(thing: Thing, by: Point): Thing {
  if (thing.type === "rope") {
    const longer = withEnd(thing, 1, moved(endsOf(thing)[1], by, 1));
    return isLongEnough(longer) ? longer : thing;
  }
  const { w, h } = boxOf(thing);
  const even = editingOf(thing).resizes === "evenly";
  const [x, y] = even ? [by.x + by.y, by.x + by.y] : [by.x, by.y];
  return resized(thing, { x: 1, y: 1 }, w + x, h + y);
}

function ghostOf(bench: Workbench, preset: Preset): Thing[] {
  const [width, height] = sizeOf(bench);
  return bench.ghost.peek() ?? presetAt(bench, preset, { x: width / 2, y: height / 2 });
}

export function placeGhost(bench: Workbench): void {
  const tool = bench.tool.peek();
  if (typeof tool === "string") return;
  const ghost = bench.ghost.value = ghostOf(bench, tool);
  if (loneThingOf(tool)?.type === "rope") {
    // The arrow keys move an end freely, or it could never leave a ball. It snaps as it is tied.
    const tied = bench.ghost.value = presetAt(bench, tool, endsOf(ghost[0])[1]);
    tieEnd(bench, tied[0]);
    return describe(bench, tied);
  }
  placeThings(bench, ghost);
  bench.ghost.value = wiredAsNew(ghost, objectsOf(bench));
  describe(bench, ghost);
}
