/** The grips round a selection, and finding what is under the pointer. */
import { fromLocal, gapToPoint, shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { isBlock, isPerson, type Point, type Thing } from "../../../game/ricochet/things/things.ts";
import { distance } from "../../../game/ricochet/physics/trig.ts";
import { hullOf, type Side } from "./transforms.ts";

export interface Handle extends Point {
  /** Absent on the handle that turns. */
  side?: Side;
}

const SIDES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) =>
  x || y
);
/** Pixels from a thing's edge to its handles, which leaves even a thin plank free to be dragged. */
export const HANDLE_GAP = 6;
const TURN_GAP = 34;

/** `pixel` is a CSS pixel in metres. */
export function handlesOf(things: Thing[], pixel: number): Handle[] {
  if (things.length === 0) return [];
  const hull = hullOf(things);
  const at = ({ x, y }: Side, gap: number): Point =>
    fromLocal(hull, { x: x * (hull.halfW + gap * pixel), y: y * (hull.halfH + gap * pixel) });
  const turn = at({ x: 0, y: 1 }, TURN_GAP);
  const grips = (sides: Side[]): Handle[] =>
    sides.map((side) => ({ ...at(side, HANDLE_GAP), side }));
  if (things.length > 1) return [turn];
  if (isBlock(things[0])) return [turn, ...grips(SIDES)];
  return things[0].type === "ball" ? grips(SIDES.filter(({ x, y }) => x && y)) : [];
}

/** The nearest handle within `reach` pixels. Inside a lone thing, it is the thing that is held. */
export function handleAt(
  things: Thing[],
  point: Point,
  pixel: number,
  reach: number,
): Handle | undefined {
  if (things.length === 1 && gapToPoint(shapeOf(things[0]), point).size < 0) return;
  return handlesOf(things, pixel)
    .filter((handle) => distance(handle, point) <= reach * pixel)
    .sort((a, b) => distance(a, point) - distance(b, point))[0];
}

/** The place in `objects` of the topmost thing at a point, else of the nearest within `reach`. */
export function thingAt(objects: Thing[], point: Point, reach: number): number | undefined {
  const layerOf = (thing: Thing): number => thing.type === "wall" ? 0 : isPerson(thing) ? 1 : 2;
  return objects
    .map((thing, index) => ({
      thing,
      index,
      gap: Math.max(0, gapToPoint(shapeOf(thing), point).size),
    }))
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => a.gap - b.gap || layerOf(b.thing) - layerOf(a.thing) || b.index - a.index)[0]
    ?.index;
}
