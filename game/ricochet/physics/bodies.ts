/** People and props while a level is played, and what they weigh. */
import { type Shape, shapeOf } from "./shapes.ts";
import { isWall, kindOf } from "../things/kinds.ts";
import type { Point, RicochetLevel } from "../things/things.ts";

export const GRAVITY = 9.81;

export interface Body extends Shape {
  /** Its place in the level's `objects`. */
  index: number;
  /** False once a person is dead or a barrel has exploded: it then takes no more part. */
  present: boolean;
  /** Metres, and degrees, that it went in the last step. */
  dx: number;
  dy: number;
  turn: number;
  /** The top speed of the fall that it is in, in m/s. */
  falling: number;
  /** Steps until a barrel that a blast has caught explodes; 0 while it is unlit. */
  fuse: number;
  /** The velocity that a dead person was sent off with. */
  thrown?: Point;
}

export function bodiesOf({ objects }: RicochetLevel): Body[] {
  return objects.flatMap((thing, index) => {
    if (isWall(thing)) return [];
    return { ...shapeOf(thing), index, present: true, dx: 0, dy: 0, turn: 0, falling: 0, fuse: 0 };
  });
}

/** In kilograms. */
export function massOf(shape: Shape): number {
  return kindOf(shape).mass(shape.halfW, shape.halfH);
}

export function isMoving({ dx, dy, turn }: Body): boolean {
  return dx !== 0 || dy !== 0 || turn !== 0;
}
