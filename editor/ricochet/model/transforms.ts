/** Things moved, turned, mirrored and resized. Each gives new things, with tidy numbers. */
import { clamp } from "../../../game/core/clamp.ts";
import {
  cornersOf,
  fromLocal,
  type Shape,
  shapeOf,
} from "../../../game/ricochet/physics/shapes.ts";
import { between, direction, moved, ORIGIN } from "../../../game/ricochet/physics/trig.ts";
import { boxOf, reshaped, type Thing } from "../../../game/ricochet/things/kinds.ts";
import {
  type Point,
  RICOCHET_LIMITS,
  type RicochetLevel,
} from "../../../game/ricochet/things/things.ts";
import { editingOf } from "./editing.ts";
import { endsOf, goalOf, isTether, tidy, withEnd, withSlide } from "./ends.ts";

function placedAt(thing: Thing, { x, y }: Point): Thing {
  return reshaped(thing, { x: tidy(x), y: tidy(y) });
}

/** A thing with its centre, or else each of its ends, sent somewhere. A gate's way turns with it. */
function sent(thing: Thing, send: (point: Point) => Point): Thing {
  if (isTether(thing)) {
    return endsOf(thing).reduce<Thing>(
      (tether, point, end) => withEnd(tether, end, send(point)),
      thing,
    );
  }
  const centre = send(thing);
  const aimed = thing.type === "gate"
    ? withSlide(thing, between(centre, send(goalOf(thing))))
    : thing;
  return placedAt(aimed, centre);
}

export function shifted(things: Thing[], by: Point): Thing[] {
  return things.map((thing) => sent(thing, (point) => moved(point, by, 1)));
}

export function pointInRoom({ x, y }: Point, [width, height]: RicochetLevel["size"]): Point {
  return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
}

/** Shifts things together, as little as brings every centre and end into the room. */
export function keptInRoom(things: Thing[], size: RicochetLevel["size"]): Thing[] {
  return broughtIn(things, [...things, ...things.flatMap(endsOf)], size);
}

/** Shifts things together, so that none reaches past an edge if the room is large enough. */
export function whollyInRoom(things: Thing[], size: RicochetLevel["size"]): Thing[] {
  return keptInRoom(broughtIn(things, cornersOf(hullOf(things)), size), size);
}

function broughtIn(
  things: Thing[],
  points: Point[],
  [width, height]: RicochetLevel["size"],
): Thing[] {
  const back = (values: number[], side: number): number =>
    clamp(0, -Math.min(...values), side - Math.max(...values));
  const x = back(points.map(({ x }) => x), width);
  const y = back(points.map(({ y }) => y), height);
  return x === 0 && y === 0 ? things : shifted(things, { x, y });
}

/** A lone thing's own shape, or the upright box round several. */
export function hullOf(things: Thing[]): Shape {
  const shapes = things.map(shapeOf);
  if (shapes.length === 1) return shapes[0];
  const corner = (side: number, pick: (...values: number[]) => number): Point => ({
    x: pick(...shapes.map(({ x, reachX }) => x + side * reachX)),
    y: pick(...shapes.map(({ y, reachY }) => y + side * reachY)),
  });
  return shapeOf(wallBetween(corner(-1, Math.min), corner(1, Math.max)));
}

/** The upright wall with two opposite corners. */
export function wallBetween(a: Point, b: Point): Thing<"wall"> {
  const [w, h] = [tidy(Math.abs(a.x - b.x)), tidy(Math.abs(a.y - b.y))];
  return { type: "wall", x: tidy((a.x + b.x) / 2), y: tidy((a.y + b.y) / 2), w, h, angle: 0 };
}

/** From -180 up to 180. */
function wrapped(angle: number): number {
  return tidy(angle - 360 * Math.ceil((angle - 180) / 360));
}

/** The mean of the things' centres. Unlike the middle of their hull, a turn about it leaves it put. */
export function pivotOf(things: Thing[]): Point {
  return things.reduce((sum, thing) => moved(sum, boxOf(thing), 1 / things.length), ORIGIN);
}

/** Things that have no angle go round the pivot but stay upright. */
export function turned(things: Thing[], degrees: number): Thing[] {
  const pivot = pivotOf(things);
  const { x: cos, y: sin } = direction(degrees);
  return things.map((thing) => {
    const swung = sent(thing, (point) => {
      const { x, y } = between(pivot, point);
      return { x: pivot.x + x * cos - y * sin, y: pivot.y + x * sin + y * cos };
    });
    return withAngle(swung, (angle) => angle + degrees);
  });
}

function withAngle(thing: Thing, change: (angle: number) => number): Thing {
  return isTether(thing) ? thing : reshaped(thing, { angle: wrapped(change(boxOf(thing).angle)) });
}

export function mirrored(things: Thing[]): Thing[] {
  const middle = hullOf(things).x;
  return things.map((thing) => {
    const flipped = sent(thing, ({ x, y }) => ({ x: 2 * middle - x, y }));
    if (flipped.type === "bandit" && flipped.shield) {
      return { ...flipped, shield: flipped.shield === "left" ? "right" : "left" };
    }
    // A box looks the same from both ends, but a portal points one way.
    return withAngle(flipped, (angle) => (thing.type === "portal" ? 180 : 0) - angle);
  });
}

/** Which side of a thing moves on each of its own axes: -1, 1, or 0 for neither. */
export type Side = Point;

const SMALLEST = 0.1;

/** Gives a thing a new size, with the side opposite to `side` left where it is. */
export function resized(thing: Thing, side: Side, width: number, height: number): Thing {
  const { resizes } = editingOf(thing);
  if (resizes === "never") return thing;
  const shape = shapeOf(thing);
  const allowed = (length: number, half: number): number =>
    tidy(clamp(length, Math.min(SMALLEST, half * 2), RICOCHET_LIMITS.maxLength));
  const sides = [allowed(width, shape.halfW), allowed(height, shape.halfH)];
  const [w, h] = resizes === "evenly" ? sides.map(() => Math.max(...sides)) : sides;
  const offset = { x: side.x * (w / 2 - shape.halfW), y: side.y * (h / 2 - shape.halfH) };
  return reshaped(placedAt(thing, fromLocal(shape, offset)), { w, h });
}
