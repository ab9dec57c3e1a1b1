/** Boxes and discs, and how they lie to points, lines and each other. */
import { clamp } from "../../core/clamp.ts";
import { boxOf, isDisc, type Thing, type ThingType } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import { between, direction, distance, dot, lengthOf, moved, unit } from "./trig.ts";

/** A box, or a disc of radius `halfW`, as its kind says. */
export interface Shape extends Point {
  type: ThingType;
  halfW: number;
  halfH: number;
  /** Degrees counter-clockwise. Change it through `turnTo`, which updates the four fields below. */
  angle: number;
  cos: number;
  sin: number;
  /** Half the sides of the upright box round it. */
  reachX: number;
  reachY: number;
}

/** Lengths that differ by less than this are the same length, rounded differently. */
export const EPSILON = 1e-9;
/** Far more than any rounding error, in metres. */
const NEAR_MISS = 1e-6;

export function shapeOf(thing: Thing): Shape {
  const { type } = thing;
  const { x, y, w, h, angle } = boxOf(thing);
  const [halfW, halfH] = [w / 2, h / 2];
  const shape = { type, x, y, halfW, halfH, angle: 0, cos: 1, sin: 0, reachX: 0, reachY: 0 };
  turnTo(shape, angle);
  return shape;
}

export function turnTo(shape: Shape, angle: number): void {
  const { x: cos, y: sin } = direction(angle);
  const { halfW, halfH } = shape;
  const round = isDisc(shape);
  shape.angle = angle;
  shape.cos = cos;
  shape.sin = sin;
  shape.reachX = round ? halfW : Math.abs(cos) * halfW + Math.abs(sin) * halfH;
  shape.reachY = round ? halfW : Math.abs(sin) * halfW + Math.abs(cos) * halfH;
}

/** A point of the room as seen from a shape's centre, along its own axes. */
export function toLocal({ x, y, cos, sin }: Shape, point: Point): Point {
  const [dx, dy] = [point.x - x, point.y - y];
  return { x: dx * cos + dy * sin, y: dy * cos - dx * sin };
}

export function fromLocal({ x, y, cos, sin }: Shape, local: Point): Point {
  return { x: x + local.x * cos - local.y * sin, y: y + local.x * sin + local.y * cos };
}

/** A box's corners, counter-clockwise from its own bottom left. */
export function cornersOf(box: Shape): Point[] {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) =>
    fromLocal(box, { x: x * box.halfW, y: y * box.halfH })
  );
}

/** Whether the upright box round a shape comes within `margin` of a point. */
export function isNear(shape: Shape, point: Point, margin: number): boolean {
  return Math.abs(shape.x - point.x) <= shape.reachX + margin &&
    Math.abs(shape.y - point.y) <= shape.reachY + margin;
}

/** Whether the upright boxes round two shapes come within `margin` of each other. */
export function areNear(a: Shape, b: Shape, margin: number): boolean {
  return Math.abs(a.x - b.x) <= a.reachX + b.reachX + margin &&
    Math.abs(a.y - b.y) <= a.reachY + b.reachY + margin;
}

/** How far apart two things are, less than 0 where they overlap, and the way out of the first. */
export interface Gap {
  size: number;
  normal: Point;
}

export function gapToPoint(shape: Shape, point: Point): Gap {
  if (isDisc(shape)) {
    return { size: distance(shape, point) - shape.halfW, normal: unit(between(shape, point)) };
  }
  const { halfW, halfH, cos, sin } = shape;
  const local = toLocal(shape, point);
  const [outX, outY] = [Math.abs(local.x) - halfW, Math.abs(local.y) - halfH];
  const pastCorner = outX > 0 && outY > 0;
  const { x, y } = pastCorner
    ? unit({
      x: local.x - clamp(local.x, -halfW, halfW),
      y: local.y - clamp(local.y, -halfH, halfH),
    })
    : outX > outY
    ? { x: local.x < 0 ? -1 : 1, y: 0 }
    : { x: 0, y: local.y < 0 ? -1 : 1 };
  return {
    size: pastCorner ? lengthOf(outX, outY) : Math.max(outX, outY),
    normal: { x: x * cos - y * sin, y: x * sin + y * cos },
  };
}

/** For two boxes, the gap along whichever of their sides parts them most. */
export function gapBetween(a: Shape, b: Shape): Gap {
  if (isDisc(b)) {
    const { size, normal } = gapToPoint(a, b);
    return { size: size - b.halfW, normal };
  }
  if (isDisc(a)) {
    const { size, normal } = gapBetween(b, a);
    return { size, normal: { x: -normal.x, y: -normal.y } };
  }
  let widest: Gap = { size: -Infinity, normal: { x: 0, y: 1 } };
  for (const { cos, sin } of [a, b]) {
    for (const axis of [{ x: cos, y: sin }, { x: -sin, y: cos }]) {
      const apart = dot(between(a, b), axis);
      const size = Math.abs(apart) - reachAlong(a, axis) - reachAlong(b, axis);
      if (size > widest.size) {
        widest = { size, normal: moved({ x: 0, y: 0 }, axis, apart < 0 ? -1 : 1) };
      }
    }
  }
  return widest;
}

function reachAlong({ halfW, halfH, cos, sin }: Shape, { x, y }: Point): number {
  return halfW * Math.abs(x * cos + y * sin) + halfH * Math.abs(y * cos - x * sin);
}

/** Where a line enters and leaves a shape, as multiples of the way from its start to its end. */
export interface Crossing {
  enter: number;
  leave: number;
}

/** How the line through (x, y) and (x + dx, y + dy) crosses a shape. Touching it counts. */
export function crossing(
  shape: Shape,
  x: number,
  y: number,
  dx: number,
  dy: number,
): Crossing | undefined {
  const { halfW, halfH, cos, sin } = shape;
  const [fromX, fromY] = [x - shape.x, y - shape.y];
  // Most lines miss even the upright box round the shape, which is quicker to tell.
  const reach = (shape.reachX + NEAR_MISS) * Math.abs(dy) +
    (shape.reachY + NEAR_MISS) * Math.abs(dx);
  if (Math.abs(fromX * dy - fromY * dx) > reach) return;
  if (isDisc(shape)) {
    const square = dx * dx + dy * dy;
    const nearest = -(fromX * dx + fromY * dy) / square;
    const [missX, missY] = [fromX + dx * nearest, fromY + dy * nearest];
    const inside = halfW * halfW - missX * missX - missY * missY;
    if (!(inside >= 0)) return;
    const half = Math.sqrt(inside / square);
    return { enter: nearest - half, leave: nearest + half };
  }
  const span = { enter: -Infinity, leave: Infinity };
  const meets = narrow(span, fromX * cos + fromY * sin, dx * cos + dy * sin, halfW) &&
    narrow(span, fromY * cos - fromX * sin, dy * cos - dx * sin, halfH);
  return meets && (span.enter - span.leave) * lengthOf(dx, dy) <= EPSILON ? span : undefined;
}

/** Cuts a span down to where `start + t × way` is within `half` of 0. */
function narrow(span: Crossing, start: number, way: number, half: number): boolean {
  if (Math.abs(way) < 1e-12) return Math.abs(start) <= half + EPSILON;
  const side = way > 0 ? half : -half;
  span.enter = Math.max(span.enter, (-side - start) / way);
  span.leave = Math.min(span.leave, (side - start) / way);
  return true;
}

/** Whether a shape lies across the straight way between two points. */
export function blocks(shape: Shape, from: Point, to: Point): boolean {
  const span = crossing(shape, from.x, from.y, to.x - from.x, to.y - from.y);
  return span !== undefined && span.enter < 1 && span.leave > 0;
}
