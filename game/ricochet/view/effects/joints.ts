/** The points that ragdolls and cut ropes are made of. They are for show, and need no engine. */
import { clamp } from "../../../core/clamp.ts";
import { GRAVITY } from "../../physics/bodies.ts";
import { gapToPoint, isNear, type Shape } from "../../physics/shapes.ts";
import { between, distance, moved } from "../../physics/trig.ts";
import { isProp } from "../../things/kinds.ts";
import type { Point } from "../../things/things.ts";

/** A point that remembers where it was a tick ago, and so its velocity. */
export interface Joint extends Point {
  was: Point;
  radius: number;
}

export const TICK = 1 / 120;

/** Moves it on by a tick. `kept` is the share of its speed that the air leaves it. */
export function coast(joint: Joint, kept: number): void {
  const way = between(joint.was, joint);
  joint.was = { x: joint.x, y: joint.y };
  joint.x += way.x * kept;
  joint.y += way.y * kept - GRAVITY * 1.4 * TICK * TICK;
}

export function holdApart(a: Joint, b: Joint, least: number, most: number): void {
  const length = distance(a, b) || most;
  const pull = (length - clamp(length, least, most)) / length / 2;
  const way = between(a, b);
  Object.assign(a, moved(a, way, pull));
  Object.assign(b, moved(b, way, -pull));
}

export function keepOut(joint: Joint, solids: Shape[]): void {
  for (const solid of solids) {
    if (!isNear(solid, joint, joint.radius)) continue;
    const { size, normal } = gapToPoint(solid, joint);
    if (size >= joint.radius) continue;
    // A little at a time, or a ball that lands on it would fire it across the room.
    const push = isProp(solid) ? Math.min(0.03, joint.radius - size) : joint.radius - size;
    Object.assign(joint, moved(joint, normal, push));
    joint.was = moved(joint.was, between(joint.was, joint), 0.15);
  }
}
