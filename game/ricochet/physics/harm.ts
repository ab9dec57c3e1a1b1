/** What kills, other than a bullet: a hard blow, a long fall, a blast. */
import { clamp } from "../../core/clamp.ts";
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { type Body, isMoving, massOf } from "./bodies.ts";
import type { Room } from "./room.ts";
import { areNear, blocks, gapBetween, gapToPoint } from "./shapes.ts";
import { isDisc, isProp } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import { between, distance, dot, moved, RADIANS_PER_DEGREE } from "./trig.ts";

/** A blow kills from this speed, in m/s, if it also carries this momentum, in kg·m/s. */
const HARD_SPEED = 4.2;
const HARD_MOMENTUM = 50;
/** Landing this fast, in m/s, kills: a drop of just over four metres. */
const DEADLY_FALL = 9;
export const BLAST_RADIUS = 3.5;

/** How a prop moved in one step. */
export interface Motion {
  prop: Body;
  dx: number;
  dy: number;
  turn: number;
}

/** The props that are moving, noted before a step so that a collision does not hide their speed. */
export function motionsOf(bodies: Body[]): Motion[] {
  return bodies.filter((body) => body.present && isMoving(body) && isProp(body))
    .map((prop) => ({ prop, dx: prop.dx, dy: prop.dy, turn: prop.turn }));
}

/**
 * The velocity of a prop that has just struck a person hard enough to kill, if one has.
 * `own` is how the person moved in the step before.
 */
export function hardBlow(person: Body, own: Point, motions: Motion[]): Point | undefined {
  for (const { prop, dx, dy, turn } of motions) {
    if (prop === person || !areNear(prop, person, 0.03)) continue;
    const { size, normal } = gapBetween(prop, person);
    if (size > 0.03) continue;
    const lever = between(prop, nearestPoint(person, prop));
    const spin = isDisc(prop) ? 0 : turn * RADIANS_PER_DEGREE;
    const way = { x: dx - spin * lever.y, y: dy + spin * lever.x };
    const speed = (dot(way, normal) - Math.max(0, dot(own, normal))) * STEPS_PER_SECOND;
    if (speed >= HARD_SPEED && speed * massOf(prop) >= HARD_MOMENTUM) {
      return { x: normal.x * speed, y: normal.y * speed };
    }
  }
}

/** Keeps track of a person's fall. Returns whether it has just ended in a deadly landing. */
export function landsHard(person: Body): boolean {
  const speed = -person.dy * STEPS_PER_SECOND;
  const landed = speed < person.falling / 2;
  const deadly = landed && person.falling >= DEADLY_FALL;
  person.falling = landed ? 0 : Math.max(person.falling, speed);
  return deadly;
}

/** How strongly a blast reaches a body: 1 at its centre, 0 out of range or wholly behind walls. */
export function exposure({ walls }: Room, blast: Point, body: Body): number {
  const strength = 1 - Math.max(0, gapToPoint(body, blast).size) / BLAST_RADIUS;
  if (strength <= 0) return 0;
  const upright = { x: -body.sin, y: body.cos };
  const open = [0, 0.8, -0.8].some((share) => {
    const point = moved(body, upright, share * body.halfH);
    return !walls.some((wall) => blocks(wall, blast, point));
  });
  return open ? strength : 0;
}

/** Where a blast pushes a body: at its centre, but a long one at its near end, to knock it over. */
export function blastPoint(blast: Point, body: Body): Point {
  const { size, normal } = gapToPoint(body, blast);
  const nearest = moved(blast, normal, -size);
  return size > 0 && distance(body, nearest) > 1.5 ? nearest : body;
}

function nearestPoint({ x, y, halfW, halfH }: Body, to: Point): Point {
  return { x: clamp(to.x, x - halfW, x + halfW), y: clamp(to.y, y - halfH, y + halfH) };
}
