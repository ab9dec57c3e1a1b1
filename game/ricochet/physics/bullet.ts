/** A bullet's flight: a point swept through the room in doubles, apart from the physics engine. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { type Body, GRAVITY, isMoving } from "./bodies.ts";
import { INSIDE_CORNER, normalAt, reflected } from "./bounce.ts";
import { firstPortal, LAST_PASS, type Pass, type Portal } from "./portals.ts";
import { type Rope, shareToRope } from "./ties.ts";
import type { Room } from "./room.ts";
import { crossing, EPSILON, gapToPoint, isNear, type Shape } from "./shapes.ts";
import { meetsShield, sideOf } from "./shields.ts";
import { isHero, kindOf, type ThingType } from "../things/kinds.ts";
import { type Point, shoulderOf } from "../things/things.ts";
import { between, direction, dot, lengthOf, moved, turnedBy } from "./trig.ts";

export interface Bullet extends Point {
  velocity: Point;
  /** The shoulder, then each impact, and the entry and exit of each pass through a portal. */
  path: Point[];
  /** The places in `path` of the portal exits. The bullet jumped to these, and did not fly. */
  exits: number[];
  spent: boolean;
  /** The bandit whose shield it has just left, as a place in `objects`. */
  parriedBy?: number;
}

export interface Impact {
  at: Point;
  normal: Point;
  /** The bullet's velocity as it came in. */
  velocity: Point;
  /** The type of what was hit. The room's edges are walls. */
  surface: ThingType;
  /** What was hit; absent for a wall. If it is a bandit, the bullet met their shield. */
  body?: Body;
}

/** What a bullet flies through, and what becomes of the things that it meets. */
export interface Range {
  room: Room;
  bodies: Body[];
  pierce(body: Body, at: Point, bullet: Bullet): void;
  strike(impact: Impact, bullet: Bullet): void;
  /** The ropes that it may cross, and what becomes of an uncut one that it does. */
  ropes?: Rope[];
  cut?(rope: Rope, at: Point, bullet: Bullet): void;
  /** Told of each pass through a portal, once the bullet is at the exit. */
  pass?(entry: Portal, exit: Portal, bullet: Bullet): void;
}

/** How far from the shoulder a bullet appears. */
export const MUZZLE = 1.1;

/** A bullet at the shoulder. One that would start inside a wall is spent there. */
export function bulletFrom({ level, walls }: Room, hero: Point, aim: number): Bullet {
  const start = shoulderOf(hero);
  const { x, y } = direction(aim / 100);
  const spent = walls.some((wall) =>
    isNear(wall, start, 0) && gapToPoint(wall, start).size < -EPSILON
  );
  return {
    x: start.x,
    y: start.y,
    velocity: { x: x * level.bulletSpeed, y: y * level.bulletSpeed },
    path: spent ? [start, start] : [start],
    exits: [],
    spent,
  };
}

/** Flies on for `seconds`. A falling bullet is swept a step at a time, as its way is curved. */
export function fly(range: Range, bullet: Bullet, seconds: number): void {
  const { bulletGravity, bounces } = range.room.level;
  const fall = bulletGravity ? GRAVITY : 0;
  for (let left = seconds; left > 0 && !bullet.spent;) {
    const span = bulletGravity ? Math.min(left, 1 / STEPS_PER_SECOND) : left;
    const way = between(bullet, placeAfter(bullet, span, fall));
    const hit = firstHit(range, bullet, way, span);
    const pass = firstPortal(range.room.portals, bullet, way, CLEAR / lengthOf(way.x, way.y));
    if (pass && pass.share <= (hit?.share ?? 1)) {
      passThings(range, bullet, way, pass.share);
      left -= pass.share * span;
      takePortal(range, bullet, pass, pass.share * span, fall);
      continue;
    }
    passThings(range, bullet, way, hit?.share ?? 1, hit?.body);
    const flown = !hit ? span : fall ? timeToPlane(bullet, hit, way, span) : hit.share * span;
    const at = placeAfter(bullet, flown, fall);
    const velocity = { x: bullet.velocity.x, y: bullet.velocity.y - fall * flown };
    bullet.x = at.x;
    bullet.y = at.y;
    bullet.velocity = velocity;
    left -= flown;
    // Only one that came out of a portal sunk in a wall can get out of the room.
    bullet.spent = isFarOutside(bullet, range.room);
    if (!hit) continue;
    const { normal, shape, body } = hit;
    if (dot(velocity, normal) < 0) bullet.velocity = reflected(velocity, normal);
    bullet.path.push(at);
    bullet.parriedBy = body?.shield && body.index;
    bullet.spent = impactsOf(bullet) >= bounces || kindOf(shape).bullet === "ends";
    range.strike({ at, normal, velocity, surface: shape.type, body }, bullet);
  }
}

export function impactsOf({ path, exits }: Bullet): number {
  return path.length - 1 - exits.length * 2;
}

function takePortal(
  range: Range,
  bullet: Bullet,
  { entry, exit }: Pass,
  seconds: number,
  fall: number,
): void {
  const { x, y } = exit;
  const velocity = { x: bullet.velocity.x, y: bullet.velocity.y - fall * seconds };
  bullet.path.push(placeAfter(bullet, seconds, fall), { x, y });
  bullet.exits.push(bullet.path.length - 1);
  Object.assign(bullet, { x, y, velocity: turnedBy(velocity, exit.angle - entry.angle) });
  bullet.parriedBy = undefined;
  bullet.spent = bullet.exits.length >= LAST_PASS;
  range.pass?.(entry, exit, bullet);
}

function isFarOutside({ x, y }: Point, { level: { size } }: Room): boolean {
  return x < -1 || y < -1 || x > size[0] + 1 || y > size[1] + 1;
}

function placeAfter({ x, y, velocity }: Bullet, seconds: number, fall: number): Point {
  return { x: x + velocity.x * seconds, y: y + (velocity.y - fall * seconds / 2) * seconds };
}

interface Hit {
  /** How much of the way lies before it. */
  share: number;
  normal: Point;
  shape: Shape;
  body?: Body;
}

function firstHit(range: Range, from: Point, way: Point, seconds: number): Hit | undefined {
  const brushed: Shape[] = [];
  for (;;) {
    const met = firstMet(range, from, way, seconds, brushed);
    if (!met) return;
    const { shape, share, point, body } = met;
    if (body?.shield) return { share, normal: { x: sideOf(body), y: 0 }, shape, body };
    const alone = body && (!kindOf(body).seamless || isMoving(body));
    const normal = normalAt(shape, alone ? [] : boxesAt(range, point), point, way);
    if (normal) return { share, normal, shape, body };
    brushed.push(shape);
  }
}

/** The first shape on the way, and the point on it. */
interface Meeting {
  shape: Shape;
  share: number;
  point: Point;
  body?: Body;
}

/** A bullet that has just bounced is still on the surface, with less than this of it ahead. */
const CLEAR = 1e-7;

function firstMet(
  { room, bodies }: Range,
  from: Point,
  way: Point,
  seconds: number,
  brushed: Shape[],
): Meeting | undefined {
  const clear = CLEAR / lengthOf(way.x, way.y);
  const middle = moved(from, way, 0.5);
  const [reachX, reachY] = [Math.abs(way.x) / 2 + CLEAR, Math.abs(way.y) / 2 + CLEAR];
  let first: Meeting | undefined;
  for (const shape of room.walls) {
    if (Math.abs(shape.x - middle.x) > shape.reachX + reachX) continue;
    if (Math.abs(shape.y - middle.y) > shape.reachY + reachY) continue;
    const span = crossing(shape, from.x, from.y, way.x, way.y);
    if (!span || span.enter < -clear || span.leave < clear) continue;
    if (span.enter > (first?.share ?? 1) || brushed.includes(shape)) continue;
    const share = Math.max(0, span.enter);
    first = { shape, share, point: moved(from, way, share) };
  }
  for (const body of bodies) {
    if (!body.present) continue;
    // The body has already taken its step. Sweep relative to it, or a fast plank could skip the bullet.
    const drift = Math.min(1, seconds * STEPS_PER_SECOND);
    const start = { x: from.x + body.dx * drift, y: from.y + body.dy * drift };
    const seen = { x: way.x - body.dx * drift, y: way.y - body.dy * drift };
    const span = crossing(body, start.x, start.y, seen.x, seen.y);
    if (!span || span.leave < clear) continue;
    if (span.enter > (first?.share ?? 1) || brushed.includes(body)) continue;
    const share = Math.max(0, span.enter);
    const point = moved(start, seen, share);
    if (kindOf(body).bullet === "passes" && !meetsShield(body, point, way)) continue;
    first = { shape: body, share, point, body };
  }
  return first;
}

/** More boxes than this at one point are near copies, which only make the outline slow to find. */
const MOST_BOXES_AT_A_POINT = 16;

/** The walls and the props at rest that may form a seam or a corner at a point. */
function boxesAt({ room, bodies }: Range, point: Point): Shape[] {
  const near = (shape: Shape): boolean =>
    isNear(shape, point, INSIDE_CORNER * 2) && gapToPoint(shape, point).size <= INSIDE_CORNER * 2;
  const props = bodies.filter((body) =>
    near(body) && body.present && kindOf(body).seamless && !isMoving(body)
  );
  return [...room.walls.filter(near), ...props].slice(0, MOST_BOXES_AT_A_POINT);
}

/** When a falling bullet's arc, rather than its chord, meets the surface that the chord hit. */
function timeToPlane(bullet: Bullet, { share, normal }: Hit, way: Point, span: number): number {
  const height = -share * dot(way, normal);
  const closing = -dot(bullet.velocity, normal);
  const root = Math.sqrt(closing * closing + 2 * GRAVITY * normal.y * height);
  const time = closing > 0
    ? 2 * height / (closing + root)
    : (root - closing) / (GRAVITY * normal.y);
  return time >= 0 && time <= span * 1.5 ? time : share * span;
}

/** Goes through the people, glass and ropes on a share of the way, at whose end it hits `struck`. */
function passThings(range: Range, bullet: Bullet, way: Point, share: number, struck?: Body): void {
  for (const rope of range.ropes ?? []) {
    const at = rope.cut === undefined ? shareToRope(rope, bullet, way) : undefined;
    if (at === undefined || at < -EPSILON || at > share) continue;
    range.cut?.(rope, moved(bullet, way, at), bullet);
  }
  for (const body of range.bodies) {
    if (!body.present || body === struck || body.index === bullet.parriedBy) continue;
    const span = crossing(body, bullet.x, bullet.y, way.x, way.y);
    if (!span || span.enter >= share || span.leave <= 0) continue;
    if (kindOf(body).bullet !== "passes" || (isHero(body) && bullet.path.length === 1)) continue;
    const at = moved(bullet, way, Math.max(0, span.enter));
    if (!meetsShield(body, at, way)) range.pierce(body, at, bullet);
  }
}
