/** Where the end of a rope, or a pin, goes when it is put down near a thing. */
import { clamp } from "../../../game/core/clamp.ts";
import { fromLocal, gapToPoint, shapeOf, toLocal } from "../../../game/ricochet/physics/shapes.ts";
import { isDisc, isLoose } from "../../../game/ricochet/things/kinds.ts";
import type { Point, Thing } from "../../../game/ricochet/things/things.ts";
import { endsOf, withEnd } from "./ends.ts";
import { snapLength, type Snapping, snapPoint } from "./snapping.ts";
import { tiesOf } from "./ties.ts";

/** How far inside a thing's edge a knot is tied, in metres. */
const INSET = 0.125;
/** How far a thing's middle and edges, and the line straight up from a knot, pull. */
const PULL = 0.3;

/** A loose thing within reach takes the point. Elsewhere it snaps as a wall's corner does. */
export function knotAt(objects: Thing[], point: Point, snapping: Snapping): Point {
  const near = objects.filter(isLoose)
    .map((thing) => ({ thing, gap: gapToPoint(shapeOf(thing), point).size }))
    .filter(({ gap }) => gap <= snapping.reach)
    .sort((a, b) => a.gap - b.gap);
  if (snapping.reach === 0 || near.length === 0) return snapPoint(point, snapping);
  // A pin in the overlap of two things must stay in both.
  const under = near.filter(({ gap }) => gap <= 0).map(({ thing }) => shapeOf(thing));
  return near.map(({ thing }) => knotOn(thing, point, snapping))
    .find((knot) => under.every((shape) => gapToPoint(shape, knot).size < 0)) ?? point;
}

function knotOn(thing: Thing, point: Point, snapping: Snapping): Point {
  const shape = shapeOf(thing);
  if (isDisc(thing)) return { x: shape.x, y: shape.y };
  const along = (at: number, half: number): number => {
    const edge = Math.max(0, half - INSET);
    if (Math.abs(at) <= Math.min(PULL, edge * 0.75)) return 0;
    if (Math.abs(at) >= edge - PULL) return Math.sign(at) * edge;
    return clamp(snapLength(at, snapping), -edge, edge);
  };
  const local = toLocal(shape, point);
  return fromLocal(shape, { x: along(local.x, shape.halfW), y: along(local.y, shape.halfH) });
}

/** A rope that is all but upright is made so, or what hangs from it would start with a swing. */
export function plumbed(rope: Thing, objects: Thing[], { reach }: Snapping): Thing {
  const [a, b] = endsOf(rope);
  const isSteep = Math.abs(a.x - b.x) <= Math.max(PULL, reach) && Math.abs(a.y - b.y) > 2 * PULL;
  if (reach === 0 || !isSteep) return rope;
  const ties = tiesOf(rope, objects);
  const free = ties.findLast(({ holders }) => !holders.some(isLoose));
  if (!free) return rope;
  const upright = withEnd(rope, free.end, { x: ties[1 - free.end].point.x, y: free.point.y });
  return tiesOf(upright, objects)[free.end].holders.some(isLoose) ? rope : upright;
}
