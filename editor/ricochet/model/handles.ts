/** The handles round a selection, and finding what is under the pointer. */
import {
  fromLocal,
  gapToPoint,
  type Shape,
  shapeOf,
  toLocal,
} from "../../../game/ricochet/physics/shapes.ts";
import { distance } from "../../../game/ricochet/physics/trig.ts";
import type { Point, Thing } from "../../../game/ricochet/things/things.ts";
import { LAYERS, LOOKS } from "../../../game/ricochet/view/looks.ts";
import { type Editing, editingOf } from "./editing.ts";
import { endsOf, goalOf } from "./ends.ts";
import { hullOf, type Side } from "./transforms.ts";

/** A handle turns, resizes, moves one end of a rope, or sets where a gate slides to. */
export type Handle =
  & Point
  & ({ does: "turn" | "slide" } | { does: "resize"; side: Side } | { does: "tie"; end: number });

/** How large things are on screen. `pixel` is a CSS pixel in metres. */
export interface Reach {
  pixel: number;
  touch: boolean;
}

/** In pixels: how far a pointer may miss a thing and a handle, and half the least grip. */
const MOUSE = { thing: 4, handle: 9, grip: 0 };
const FINGER = { thing: 14, handle: 22, grip: 20 };
/** Pixels from the grip to its handles. */
export const HANDLE_GAP = 6;
const TURN_GAP = 34;

const ALL_SIDES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
const SIDES: Record<Editing["resizes"], Side[]> = {
  freely: ALL_SIDES.filter(({ x, y }) => x || y),
  evenly: ALL_SIDES.filter(({ x, y }) => x && y),
  never: [],
};

/** The box by which a selection is moved. For a finger it is never too small to hit. */
export function gripOf(things: Thing[], { pixel, touch }: Reach): Shape {
  const { x, y, halfW, halfH, angle } = hullOf(things);
  const least = (touch ? FINGER : MOUSE).grip * pixel;
  const [w, h] = [halfW, halfH].map((half) => 2 * Math.max(half, least));
  return shapeOf({ type: "wall", x, y, w, h, angle });
}

export function handlesOf(things: Thing[], reach: Reach): Handle[] {
  if (things.length === 0) return [];
  const grip = gripOf(things, reach);
  const at = ({ x, y }: Side, pixels: number): Point => {
    const gap = pixels * reach.pixel;
    return fromLocal(grip, { x: x * (grip.halfW + gap), y: y * (grip.halfH + gap) });
  };
  const turn: Handle = { ...at({ x: 0, y: 1 }, TURN_GAP), does: "turn" };
  if (things.length > 1) return [turn];
  const [thing] = things;
  if (thing.type === "rope") {
    return endsOf(thing).map((point, end) => ({ ...point, does: "tie", end }));
  }
  const { turns, resizes } = editingOf(thing);
  const handles = SIDES[resizes].map((side): Handle => ({
    ...at(side, HANDLE_GAP),
    does: "resize",
    side,
  }));
  if (thing.type !== "gate") return turns ? [turn, ...handles] : handles;
  // A gate often slides up, so it is turned from the side that it slides away from.
  const goal = goalOf(thing);
  const away = at({ x: 0, y: toLocal(grip, goal).y > 0 ? -1 : 1 }, TURN_GAP);
  return [{ ...away, does: "turn" }, ...handles, { ...goal, does: "slide" }];
}

/** What a press would take hold of. Inside a lone thing's grip, it neither turns nor resizes. */
export function targetAt(
  objects: Thing[],
  selection: Thing[],
  point: Point,
  reach: Reach,
): { handle?: Handle; thing?: Thing } {
  const thing = thingAt(objects, point, reach);
  const grab = (reach.touch ? FINGER : MOUSE).handle * reach.pixel;
  const [handle] = handlesOf(selection, reach)
    .filter((handle) => distance(handle, point) <= grab)
    .sort((a, b) => distance(a, point) - distance(b, point));
  // These two lie on things by their nature, so they come before whatever is under them.
  if (handle?.does === "tie") return { handle };
  if (handle?.does === "slide" && distance(handle, point) < distance(selection[0], point)) {
    return { handle };
  }
  if (
    selection.length === 1 && selection[0].type !== "rope" &&
    gapToPoint(gripOf(selection, reach), point).size < 0
  ) {
    // A finger that misses a small selected thing means it, and not the wall that it stands on.
    const [selected] = selection;
    const meansOther = thing && distance(thing, point) < distance(selected, point);
    const missed = reach.touch && gapToPoint(shapeOf(selected), point).size > 0;
    return { thing: missed && !meansOther ? selected : thing };
  }
  // A small thing beside the selection would otherwise be hidden by its handles.
  const rival = thing && !selection.includes(thing) ? distance(thing, point) : Infinity;
  return handle && distance(handle, point) <= rival ? { handle } : { thing };
}

/**
 * The topmost thing at a point, or else the nearest that the pointer reaches. A rope counts as
 * under all, or it would hide the middle of every ball that hangs from one.
 */
export function thingAt(
  objects: Thing[],
  point: Point,
  { pixel, touch }: Reach,
): Thing | undefined {
  const layerOf = ({ type }: Thing): number =>
    type === "rope" ? -1 : LAYERS.indexOf(LOOKS[type].layer);
  // A pin is too small to hit, and what it is stuck in would always be nearer.
  const slack = ({ type }: Thing): number => type === "pin" ? MOUSE.thing * pixel : 0;
  return objects
    .map((thing) => ({
      thing,
      gap: Math.max(0, gapToPoint(shapeOf(thing), point).size - slack(thing)),
    }))
    .filter(({ gap }) => gap <= (touch ? FINGER : MOUSE).thing * pixel)
    .sort((a, b) => b.gap - a.gap || layerOf(a.thing) - layerOf(b.thing))
    .at(-1)?.thing;
}
