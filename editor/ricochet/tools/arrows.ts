/** What the arrow keys and Enter do, by tool. */
import { boxOf } from "../../../game/ricochet/things/kinds.ts";
import { moved, ORIGIN } from "../../../game/ricochet/physics/trig.ts";
import { type Point, type Thing, wrapAim } from "../../../game/ricochet/things/things.ts";
import { COARSE_TURN, FINE_TURN } from "../../../game/ricochet/view/gun.ts";
import type { Press } from "../../../game/ui/input/actions.ts";
import { editingOf, type Preset } from "../model/editing.ts";
import { placeThing } from "../model/edits.ts";
import { GRID } from "../model/snapping.ts";
import { keptInRoom, resized, shifted } from "../model/transforms.ts";
import { sizeOf, type Workbench } from "../model/workbench.ts";
import { aimOf } from "./aiming.ts";
import { describe, transform } from "./commands.ts";
import { presetAt } from "./placing.ts";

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
  const ghosts = keptInRoom(change([ghostOf(bench, tool)]), sizeOf(bench));
  [bench.ghost.value] = ghosts;
  describe(bench, ghosts);
}

/** Larger to the right and upward, so that its foot stays where it is. */
function grown(thing: Thing, by: Point): Thing {
  const { w, h } = boxOf(thing);
  const even = editingOf(thing).resizes === "evenly";
  const [x, y] = even ? [by.x + by.y, by.x + by.y] : [by.x, by.y];
  return resized(thing, { x: 1, y: 1 }, w + x, h + y);
}

function ghostOf(bench: Workbench, preset: Preset): Thing {
  const [width, height] = sizeOf(bench);
  return bench.ghost.peek() ?? presetAt(bench, preset, { x: width / 2, y: height / 2 });
}

export function placeGhost(bench: Workbench): void {
  const tool = bench.tool.peek();
  if (typeof tool === "string") return;
  const ghost = bench.ghost.value = ghostOf(bench, tool);
  placeThing(bench, ghost);
  describe(bench, [ghost]);
}
