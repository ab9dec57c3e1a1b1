/** Ropes and pins, and what they hold. */
import { isLoose, type Thing } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import type { Body } from "./bodies.ts";
import { fromLocal, gapToPoint, isNear, type Shape, shapeOf, toLocal } from "./shapes.ts";
import { between, cross, distance } from "./trig.ts";

/** Where a rope or a pin is fastened. */
export interface Tie {
  /** The thing's place in the level's `objects`; absent for the background. */
  index?: number;
  /** Along the thing's own axes from its centre, or a point of the room for the background. */
  local: Point;
}

export interface Rope {
  /** Its place in the level's `objects`. */
  index: number;
  ties: [from: Tie, to: Tie];
  /** Where its ends are now. It is slack while they are nearer than `length`. */
  from: Point;
  to: Point;
  length: number;
  /** Once it is cut: where, from 0 at `from` to 1 at `to`. The ends still follow their things. */
  cut?: number;
}

export interface Pin extends Point {
  /** Its place in the level's `objects`. */
  index: number;
  /** What it hinges together: a thing and the background, or two things. */
  ties: Tie[];
  /** False if it holds nothing, or no longer does. */
  present: boolean;
}

/** A point this near a thing, in metres, is on it. */
export const TIE_REACH = 0.05;

/** Kept, as every rope and pin asks about the same list, and a level is never changed in place. */
const movables = new WeakMap<Thing[], { index: number; shape: Shape }[]>();

export function movablesOf(objects: Thing[]): { index: number; shape: Shape }[] {
  const found = movables.get(objects) ??
    objects.flatMap((thing, index) => isLoose(thing) ? [{ index, shape: shapeOf(thing) }] : []);
  movables.set(objects, found);
  return found;
}

/** The movable things at a point, as places in `objects`. The one it is deepest in comes first. */
export function movablesAt(objects: Thing[], point: Point): number[] {
  return movablesOf(objects)
    .filter(({ shape }) => isNear(shape, point, TIE_REACH * 2))
    .map(({ index, shape }) => ({ index, gap: gapToPoint(shape, point).size }))
    .filter(({ gap }) => gap <= TIE_REACH)
    .sort((a, b) => a.gap - b.gap)
    .map(({ index }) => index);
}

/** What a rope's end at a point is tied to: a place in `objects`, or nothing for the background. */
export function tiedAt(objects: Thing[], point: Point): number | undefined {
  return movablesAt(objects, point)[0];
}

export function endsOf({ x, y, to }: Thing<"rope">): [Point, Point] {
  return [{ x, y }, { x: to[0], y: to[1] }];
}

function tieOf(objects: Thing[], point: Point, index?: number): Tie {
  if (index === undefined) return { local: point };
  return { index, local: toLocal(shapeOf(objects[index]), point) };
}

export function ropesOf(objects: Thing[]): Rope[] {
  return objects.flatMap((thing, index): Rope[] => {
    if (thing.type !== "rope") return [];
    const [from, to] = endsOf(thing);
    const tie = (end: Point): Tie => tieOf(objects, end, tiedAt(objects, end));
    return [{ index, ties: [tie(from), tie(to)], from, to, length: distance(from, to) }];
  });
}

export function pinsOf(objects: Thing[]): Pin[] {
  return objects.flatMap(({ type, x, y }, index): Pin[] => {
    if (type !== "pin") return [];
    const ties = movablesAt(objects, { x, y }).slice(0, 2).map((held) =>
      tieOf(objects, { x, y }, held)
    );
    if (ties.length === 1) ties.push({ local: { x, y } });
    return [{ index, x, y, ties, present: ties.length > 0 }];
  });
}

/** Whether a rope or a pin joins two different things, or a thing and the background. */
export function isHolding(holder: Rope | Pin): boolean {
  const whole = "length" in holder ? holder.cut === undefined : holder.present;
  return whole && holder.ties[0].index !== holder.ties[1].index;
}

/** How much of `way` lies before it crosses a rope, if its line does. */
export function shareToRope({ from, to }: Rope, start: Point, way: Point): number | undefined {
  const [along, apart] = [between(from, to), between(start, from)];
  const slant = cross(way, along);
  const onRope = cross(apart, way) / slant;
  return onRope >= 0 && onRope <= 1 ? cross(apart, along) / slant : undefined;
}

export function bodyOf(bodies: Body[], { index }: Tie): Body | undefined {
  return index === undefined ? undefined : bodies.find((body) => body.index === index);
}

/** Where a tie is now. */
export function placeOf(bodies: Body[], tie: Tie): Point {
  const body = bodyOf(bodies, tie);
  return body ? fromLocal(body, tie.local) : tie.local;
}
