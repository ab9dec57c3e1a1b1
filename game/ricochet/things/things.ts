/** What a Ricochet level is made of. Lengths are metres from the bottom left, y up. */
import type { Level } from "../../core/level.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Person extends Point {
  type: "hero" | "bandit" | "hostage";
}

export interface Block extends Point {
  type: "wall" | "crate";
  w: number;
  h: number;
  /** Degrees counter-clockwise. */
  angle: number;
}

export interface Ball extends Point {
  type: "ball";
  r: number;
}

export interface Barrel extends Point {
  type: "barrel";
}

export type Thing = Person | Block | Ball | Barrel;
export type ThingType = Thing["type"];

export interface RicochetLevel extends Level {
  game: "ricochet";
  size: [width: number, height: number];
  bullets: number;
  par: number;
  bounces: number;
  bulletSpeed: number;
  bulletGravity: boolean;
  objects: Thing[];
}

/** `aim` is in hundredths of a degree: 0 is right and 9000 is up. */
export type RicochetAction = { do: "fire"; aim: number } | { do: "retry" };

export const FULL_TURN = 36_000;

export const PERSON = { w: 0.8, h: 1.8 } as const;
export const BARREL = { w: 0.9, h: 1.2 } as const;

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
  minLength: 0.01,
  maxLength: 256,
  /** How far from the origin a thing may be written down, inside the room or not. */
  reach: 100_000,
} as const;

export function isPerson({ type }: { type: ThingType }): boolean {
  return type === "hero" || type === "bandit" || type === "hostage";
}

/** Whether it falls and can be pushed. */
export function isLoose({ type }: { type: ThingType }): boolean {
  return type !== "wall" && type !== "hero";
}

export function isBlock(thing: Thing): thing is Block {
  return thing.type === "wall" || thing.type === "crate";
}

/** Whether a point, such as a thing's centre, is in the room. */
export function isInRoom({ x, y }: Point, [width, height]: RicochetLevel["size"]): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

/** Where the hero's shots start. */
export function shoulderOf(hero: Point): Point {
  return { x: hero.x, y: hero.y + 0.5 };
}

/** The same aim, from 0 up to a full turn. */
export function wrapAim(aim: number): number {
  return (aim % FULL_TURN + FULL_TURN) % FULL_TURN;
}
