/** What a Ricochet level is made of. Lengths are metres from the bottom left, y up. */
import type { Level } from "../../core/level.ts";
import { LENGTH, REACH } from "./forms.ts";
import type { Point } from "./kind.ts";
import type { Thing } from "./kinds.ts";

export type { Point, Thing };

export type Round = "bullet" | "grenade";

export interface RicochetLevel extends Level {
  game: "ricochet";
  size: [width: number, height: number];
  bullets: number;
  /** Since format 2. Read it through `ammoOf`. */
  ammo?: Round[];
  par: number;
  bounces: number;
  bulletSpeed: number;
  bulletGravity: boolean;
  objects: Thing[];
}

/** `aim` is in hundredths of a degree: 0 is right and 9000 is up. */
export type RicochetAction = { do: "fire"; aim: number } | { do: "retry" | "hint" };

export const FULL_TURN = 36_000;

export const RICOCHET_LIMITS = {
  minRoom: 2,
  width: 128,
  height: 72,
  objects: 1000,
  moving: 200,
  bullets: 99,
  bounces: 99,
  minSpeed: 1,
  maxSpeed: 1000,
  /** The least and the most that a side or a radius may be. */
  minLength: LENGTH.min,
  maxLength: LENGTH.max,
  reach: REACH,
} as const;

/** Whether a point, such as a thing's centre, is in the room. */
export function isInRoom({ x, y }: Point, [width, height]: RicochetLevel["size"]): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

export function rope(x: number, y: number, toX: number, toY: number): Thing {
  return { type: "rope", x, y, to: [toX, toY] };
}

/** Where the hero's shots start. */
export function shoulderOf(hero: Point): Point {
  return { x: hero.x, y: hero.y + 0.5 };
}

/** The same aim, from 0 up to a full turn. */
export function wrapAim(aim: number): number {
  return (aim % FULL_TURN + FULL_TURN) % FULL_TURN;
}
