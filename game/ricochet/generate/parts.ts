/** Things given by their edges and their feet, as a builder measures them, and ways to move them. */
import type { Random } from "../../core/random.ts";
import { degreesOf, distance } from "../physics/trig.ts";
import type { Side } from "../things/people.ts";
import type { Point, Thing } from "../things/things.ts";

/** Left, bottom, right, top. */
export type Edges = [number, number, number, number];

/** The thickness of a floor or a post. A wall this thin is drawn as a beam. */
export const BEAM = 0.3;
const STRUT = 0.18;

/** A length from `least` to `most`, in steps of 10 cm. */
export function metres(random: Random, least: number, most: number): number {
  return Math.round((least + random() * (most - least)) * 10) / 10;
}

export function chance(random: Random, odds: number): boolean {
  return random() < odds;
}

export function block(type: "wall" | "sandbag" | "glass" | "crate", ...edges: Edges): Thing {
  return { type, ...boxOf(edges) };
}

export function wall(...edges: Edges): Thing {
  return block("wall", ...edges);
}

export function gate(edges: Edges, channel: number, slide: [number, number]): Thing {
  return { type: "gate", ...boxOf(edges), channel, slide };
}

function boxOf([left, bottom, right, top]: Edges): Point & Record<"w" | "h" | "angle", number> {
  return {
    x: (left + right) / 2,
    y: (bottom + top) / 2,
    w: right - left,
    h: top - bottom,
    angle: 0,
  };
}

/** A beam from one point to another. */
export function strut(x: number, y: number, toX: number, toY: number, h = STRUT): Thing {
  if (toX < x) return strut(toX, toY, x, y, h);
  const w = distance({ x, y }, { x: toX, y: toY });
  const angle = degreesOf(toX - x, toY - y);
  return { type: "wall", x: (x + toX) / 2, y: (y + toY) / 2, w, h, angle };
}

export function person(type: "hero" | "bandit" | "hostage", x: number, floor = 0): Thing {
  return { type, x, y: floor + 0.9 };
}

/** A bandit whose shield faces the front. */
export function guard(x: number, floor = 0): Thing {
  return { type: "bandit", x, y: floor + 0.9, shield: "left" };
}

export function barrel(x: number, floor = 0): Thing {
  return { type: "barrel", x, y: floor + 0.6 };
}

export function ball(x: number, y: number, r: number): Thing {
  return { type: "ball", x, y, r };
}

/** People side by side, the first at `x`. */
export function row(count: number, x: number, make: (x: number) => Thing): Thing[] {
  return Array.from({ length: count }, (_, at) => make(x + at * 1.1));
}

/** Moves things in place, so that a plan which names them still does. */
export function shift(things: Thing[], dx: number, dy: number): Thing[] {
  for (const thing of things) {
    thing.x += dx;
    thing.y += dy;
    if (thing.type === "rope") thing.to = [thing.to[0] + dx, thing.to[1] + dy];
  }
  return things;
}

const OTHER_SIDE: Record<Side, Side> = { left: "right", right: "left" };

/** Mirrors, in place, things that stand between 0 and `width`. */
export function flip(things: Thing[], width: number): Thing[] {
  for (const thing of things) {
    thing.x = width - thing.x;
    if ("angle" in thing) thing.angle = -thing.angle;
    if (thing.type === "rope") thing.to = [width - thing.to[0], thing.to[1]];
    if (thing.type === "gate") thing.slide = [-thing.slide[0], thing.slide[1]];
    if (thing.type === "bandit" && thing.shield) thing.shield = OTHER_SIDE[thing.shield];
  }
  return things;
}

/** A copy whose numbers are short enough to read in a file. */
export function rounded<T>(value: T): T {
  const shorten = (_key: string, field: unknown): unknown =>
    typeof field === "number" ? Math.round(field * 1000) / 1000 : field;
  return JSON.parse(JSON.stringify(value, shorten));
}
