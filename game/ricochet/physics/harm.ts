/** What kills, other than a bullet: a hard blow, a long fall, a blast. */
import { clamp } from "../../core/clamp.ts";
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { type Body, isMoving, massOf } from "./bodies.ts";
import { areNear, blocks, gapBetween, gapToPoint, type Shape, turnTo } from "./shapes.ts";
import { isDisc, isFixture, isProp } from "../things/kinds.ts";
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

export interface Blow {
  motion: Motion;
  /** How fast it closed, in m/s. */
  velocity: Point;
}

/**
 * The blow from a prop that has just struck a person or glass hard enough, if one has.
 * `own` is how the person moved in the step before.
 */
export function hardBlow(person: Body, own: Point, motions: Motion[]): Blow | undefined {
  for (const motion of motions) {
    const { prop, dx, dy, turn } = motion;
    if (prop === person || !areNear(prop, person, 0.03)) continue;
    const { size, normal } = gapBetween(prop, person);
    if (size > 0.03 || (isFixture(person) && skims(motion, person))) continue;
    const lever = between(prop, nearestPoint(person, prop));
    const spin = isDisc(prop) ? 0 : turn * RADIANS_PER_DEGREE;
    const way = { x: dx - spin * lever.y, y: dy + spin * lever.x };
    const speed = (dot(way, normal) - Math.max(0, dot(own, normal))) * STEPS_PER_SECOND;
    if (speed >= HARD_SPEED && speed * massOf(prop) >= HARD_MOMENTUM) {
      return { motion, velocity: { x: normal.x * speed, y: normal.y * speed } };
    }
  }
}

/** Whether a prop only slides onto a shape, as a crate does onto a pane that is set in the floor. */
function skims({ prop, dx, dy, turn }: Motion, shape: Shape): boolean {
  const next = { ...prop, x: prop.x + dx, y: prop.y + dy };
  turnTo(next, prop.angle + turn);
  return gapBetween(next, shape).size > -0.02;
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
export function exposure(walls: Shape[], blast: Point, body: Body): number {
  const { size, normal } = gapToPoint(body, blast);
  const strength = 1 - Math.max(0, size) / BLAST_RADIUS;
  if (strength <= 0) return 0;
  const upright = { x: -body.sin, y: body.cos };
  const points = [0, 0.8, -0.8].map((share) => moved(body, upright, share * body.halfH));
  // Glass may be set in a wall, with only its face showing.
  if (isFixture(body)) points.push(moved(blast, normal, 0.01 - size));
  const open = points.some((point) => !walls.some((wall) => blocks(wall, blast, point)));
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
