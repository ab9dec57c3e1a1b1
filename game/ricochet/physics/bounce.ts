/** Which way a bullet leaves what it hits. */
import { distanceToFace, type Face, outlineOf } from "./outline.ts";
import { EPSILON, gapToPoint, type Shape, toLocal } from "./shapes.ts";
import type { Point } from "../things/things.ts";
import { between, dot, moved, unit } from "./trig.ts";

/** A hit this near a square inside corner is sent back the way it came. */
export const INSIDE_CORNER = 0.01;
/** A hit this near an outside corner is on the corner itself. */
const OUTSIDE_CORNER = 0.0001;

/**
 * The normal to reflect `velocity` in, or nothing where it only brushes past.
 * `boxes` are those at the point, `struck` among them, and count as one solid.
 */
export function normalAt(
  struck: Shape,
  boxes: Shape[],
  point: Point,
  velocity: Point,
): Point | undefined {
  const facing = (normal: Point): Point | undefined =>
    dot(normal, velocity) < -EPSILON ? normal : undefined;
  const faces = isPlain(struck, boxes, point) ? [] : outlineOf(boxes)
    .map((face) => ({ face, away: distanceToFace(face, point) }))
    .filter(({ away }) => away <= INSIDE_CORNER + EPSILON)
    .sort((a, b) => a.away - b.away);
  if (faces.length === 0) return facing(gapToPoint(struck, point).normal);
  const hit = faces.find(({ face }) => facing(face.normal));
  if (!hit) return;
  const square = faces.filter(({ face }) => Math.abs(dot(face.normal, hit.face.normal)) < 0.001);
  if (square.some(({ face }) => isInFront(face, hit.face) && isInFront(hit.face, face))) {
    return unit({ x: -velocity.x, y: -velocity.y });
  }
  const corner = square.find(({ away }) => away <= OUTSIDE_CORNER);
  return facing(corner ? unit(moved(hit.face.normal, corner.face.normal, 1)) : hit.face.normal);
}

/** Most hits are on one shape, well away from its corners, and need no outline. */
function isPlain(struck: Shape, boxes: Shape[], point: Point): boolean {
  if (boxes.length !== 1) return boxes.length === 0;
  const { x, y } = toLocal(struck, point);
  return Math.max(struck.halfW - Math.abs(x), struck.halfH - Math.abs(y)) > INSIDE_CORNER;
}

export function reflected(velocity: Point, normal: Point): Point {
  return moved(velocity, normal, -2 * dot(velocity, normal));
}

/** Whether a face reaches out before another, as the two sides of an inside corner do. */
function isInFront({ from, to }: Face, other: Face): boolean {
  return [from, to].some((end) => dot(between(other.from, end), other.normal) > 0.001);
}
