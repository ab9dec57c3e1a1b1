/** Things moved, turned, mirrored and resized. Each gives new things, with tidy numbers. */
import { clamp } from "../../../game/core/clamp.ts";
import { fromLocal, type Shape, shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import {
  isBlock,
  type Point,
  RICOCHET_LIMITS,
  type RicochetLevel,
  type Thing,
} from "../../../game/ricochet/things/things.ts";
import { direction } from "../../../game/ricochet/physics/trig.ts";

/** To the millimetre. */
export function tidy(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function placedAt<T extends Thing>(thing: T, { x, y }: Point): T {
  return { ...thing, x: tidy(x), y: tidy(y) };
}

export function shifted(things: Thing[], by: Point): Thing[] {
  return things.map((thing) => placedAt(thing, { x: thing.x + by.x, y: thing.y + by.y }));
}

/** Shifts things together, as little as brings every centre into the room. */
export function keptInRoom(things: Thing[], [width, height]: RicochetLevel["size"]): Thing[] {
  const back = (values: number[], side: number): number =>
    clamp(0, -Math.min(...values), side - Math.max(...values));
  const x = back(things.map(({ x }) => x), width);
  const y = back(things.map(({ y }) => y), height);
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
export function wallBetween(a: Point, b: Point): Thing & { type: "wall" | "crate" } {
  const [w, h] = [tidy(Math.abs(a.x - b.x)), tidy(Math.abs(a.y - b.y))];
  return { type: "wall", x: tidy((a.x + b.x) / 2), y: tidy((a.y + b.y) / 2), w, h, angle: 0 };
}

/** From -180 up to 180. */
function wrapped(angle: number): number {
  return tidy(angle - 360 * Math.ceil((angle - 180) / 360));
}

/** Turns things about their middle. People, balls and barrels go round but stay upright. */
export function turned(things: Thing[], degrees: number): Thing[] {
  const pivot = hullOf(things);
  const { x: cos, y: sin } = direction(degrees);
  return things.map((thing) => {
    const offset = { x: thing.x - pivot.x, y: thing.y - pivot.y };
    const moved = placedAt(thing, fromLocal({ ...pivot, cos, sin }, offset));
    return isBlock(moved) ? { ...moved, angle: wrapped(moved.angle + degrees) } : moved;
  });
}

export function mirrored(things: Thing[]): Thing[] {
  const { x } = hullOf(things);
  return things.map((thing) => {
    const moved = placedAt(thing, { x: 2 * x - thing.x, y: thing.y });
    return isBlock(moved) ? { ...moved, angle: wrapped(-moved.angle) } : moved;
  });
}

/** Which side of a thing moves on each of its own axes: -1, 1, or 0 for neither. */
export type Side = Point;

const SMALLEST = 0.1;

/** Gives a thing a new size, with the side opposite to `side` left where it is. */
export function resized(thing: Thing, side: Side, width: number, height: number): Thing {
  const shape = shapeOf(thing);
  const allowed = (length: number, half: number): number =>
    tidy(clamp(length, Math.min(SMALLEST, half * 2), RICOCHET_LIMITS.maxLength));
  const [w, h] = [allowed(width, shape.halfW), allowed(height, shape.halfH)];
  const centre = (w: number, h: number): Point =>
    fromLocal(shape, { x: side.x * (w / 2 - shape.halfW), y: side.y * (h / 2 - shape.halfH) });
  if (isBlock(thing)) return { ...placedAt(thing, centre(w, h)), w, h };
  if (thing.type !== "ball") return thing;
  const across = Math.max(w, h);
  return { ...placedAt(thing, centre(across, across)), r: tidy(across / 2) };
}
