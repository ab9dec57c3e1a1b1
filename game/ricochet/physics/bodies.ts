/** People, props and fixtures while a level is played, and what they weigh. */
import { type Shape, shapeOf } from "./shapes.ts";
import { fieldsSince } from "../../core/versions.ts";
import { isFitting, isWall, kindOf, type Thing } from "../things/kinds.ts";
import type { Side } from "../things/people.ts";
import type { Point, RicochetLevel } from "../things/things.ts";

export const GRAVITY = 9.81;

export interface Body extends Shape {
  /** Its place in the level's `objects`. */
  index: number;
  /** False once a person is dead, a barrel has exploded or glass is broken. */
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
  /** The side on which a bandit holds a shield. */
  shield?: Side;
  /** A switch's or a gate's. */
  channel?: number;
  /** Whether a switch has been tripped. */
  tripped?: boolean;
  /** A gate's way. `x` and `y` are where it is now. */
  track?: Track;
}

/** Never changed in place, so that copies of a scene can share it. */
export interface Track {
  from: Point;
  to: Point;
  /** Metres from `from`. */
  gone: number;
  /** `jammed` is stopped short by something that cannot give way. It goes on once it can. */
  state: "waiting" | "sliding" | "jammed" | "arrived";
  /** How many strides it has been held up for. */
  waited?: number;
  /** What it last jammed on, as a place in `objects`, and where that was. */
  jam?: Point & { index: number };
}

/** A small ball in the scene's `grenades`, and in no level. Its `fuse` counts down to its blast. */
export interface Grenade extends Body {
  /** The shoulder, and in the end where it blew up. */
  path: Point[];
}

export const GRENADE = { radius: 0.15, speed: 14, fuseSeconds: 2, restitution: 0.45 } as const;

export function bodiesOf(level: RicochetLevel): Body[] {
  return level.objects.flatMap((thing, index) => {
    if (isWall(thing) || isFitting(thing)) return [];
    return { ...bodyAtRest(thing, index), ...partsOf(level, thing) };
  });
}

export function bodyAtRest(thing: Thing, index: number): Body {
  return { ...shapeOf(thing), index, present: true, dx: 0, dy: 0, turn: 0, falling: 0, fuse: 0 };
}

/** What only some kinds of body have. */
export function partsOf(level: Pick<RicochetLevel, "format">, thing: Thing): Partial<Body> {
  if (thing.type === "switch") return { channel: thing.channel, tripped: false };
  if (thing.type === "gate") {
    const { x, y, channel, slide } = thing;
    const to = { x: x + slide[0], y: y + slide[1] };
    return { channel, track: { from: { x, y }, to, gone: 0, state: "waiting" } };
  }
  const shield = thing.type === "bandit" && fieldsSince(2, level, thing).shield;
  return shield ? { shield } : {};
}

/** In kilograms. */
export function massOf(shape: Shape): number {
  return kindOf(shape).mass(shape.halfW, shape.halfH);
}

export function isMoving({ dx, dy, turn }: Body): boolean {
  return dx !== 0 || dy !== 0 || turn !== 0;
}
