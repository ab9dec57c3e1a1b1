/** The side of a bandit that turns a bullet back. */
import type { Point } from "../things/things.ts";
import type { Body } from "./bodies.ts";
import { EPSILON } from "./shapes.ts";

/** -1 for a shield on the left, 1 for one on the right. */
export function sideOf({ shield }: Body): number {
  return shield === "left" ? -1 : 1;
}

/** Whether a bullet that reaches a body at a point comes in by the side that a shield covers. */
export function meetsShield(body: Body, point: Point, way: Point): boolean {
  if (!body.shield || way.x * sideOf(body) >= 0) return false;
  return (point.x - body.x) * sideOf(body) >= body.halfW - Math.abs(body.dx) - EPSILON;
}
