/** The streak behind a bullet, and the faint line that the last shot leaves. */
import { STEPS_PER_SECOND } from "../../../core/clock.ts";
import type { Grenade } from "../../physics/bodies.ts";
import { type Bullet, bulletFrom, fly, MUZZLE, type Range } from "../../physics/bullet.ts";
import type { Scene } from "../../physics/scene.ts";
import type { Point } from "../../things/things.ts";
import { between, distance, lengthOf, moved } from "../../physics/trig.ts";
import { INK, oval, paint, type Pen, polyline, stroke, type Waypoint } from "../art/pen.ts";

export interface Tracer {
  bullet: Bullet;
  /** The way it has come: its impacts and, if it falls, points on its arcs. */
  points: Waypoint[];
  /** How many of the bullet's own points are among them. */
  copied: number;
  /** Metres that the streak has drawn in since the bullet was spent. */
  faded: number;
}

/** The way that a grenade has come. */
export interface Trail {
  grenade: Grenade;
  points: Point[];
}

const STREAK = 7;
const STREAK_PARTS = 4;

export function tracerOf(bullet: Bullet): Tracer {
  return { bullet, points: [], copied: 0, faded: 0 };
}

/** Catches up with the bullet. Returns whether any of the streak is left. */
export function followBullet(tracer: Tracer, curved: boolean, seconds: number): boolean {
  const { bullet, points } = tracer;
  for (; tracer.copied < bullet.path.length; tracer.copied++) {
    const point = bullet.path[tracer.copied];
    points.push(bullet.exits.includes(tracer.copied) ? { ...point, jumped: true } : point);
  }
  if (bullet.spent) tracer.faded += seconds * 40;
  else if (curved && distance(points.at(-1)!, bullet) > 0.3) {
    points.push({ x: bullet.x, y: bullet.y });
  }
  return tracer.faded < STREAK;
}

export function followGrenade({ grenade: { x, y }, points }: Trail): void {
  if (distance(points.at(-1)!, { x, y }) > 0.3) points.push({ x, y });
}

function wayOf({ points, bullet }: Tracer): Waypoint[] {
  return bullet.spent ? points : [...points, bullet];
}

/** A jump between portals has no length. */
function lengthAlong(points: Waypoint[]): number {
  return points.reduce(
    (sum, point, index) => point.jumped ? sum : sum + distance(point, points[index - 1] ?? point),
    0,
  );
}

/** The part of a polyline between two distances along it. */
export function stretchOf(points: Waypoint[], from: number, to: number): Waypoint[] {
  const stretch: Waypoint[] = [];
  let passed = 0;
  for (let index = 1; index < points.length && passed < to && from < to; index++) {
    const [start, end] = [points[index - 1], points[index]];
    if (end.jumped) {
      if (stretch.length > 0) stretch.push(end);
      continue;
    }
    const length = distance(start, end);
    const at = (along: number): Point =>
      moved(start, between(start, end), (along - passed) / length);
    if (length > 0 && passed + length > from) {
      if (stretch.length === 0) stretch.push(at(Math.max(from, passed)));
      stretch.push(at(Math.min(to, passed + length)));
    }
    passed += length;
  }
  return stretch;
}

/** `lag` is how many steps the picture is behind the state. */
export function drawStreak(pen: Pen, tracer: Tracer, lag: number, pixel: number): void {
  const { bullet, faded } = tracer;
  const way = wayOf(tracer);
  const behind = lengthOf(bullet.velocity.x, bullet.velocity.y) * lag / STEPS_PER_SECOND;
  const head = lengthAlong(way) - (bullet.spent ? 0 : behind);
  let streak: Point[] = [];
  for (let part = STREAK_PARTS; part > 0; part--) {
    streak = stretchOf(way, Math.max(MUZZLE, head + faded - STREAK * part / STREAK_PARTS), head);
    polyline(pen, streak);
    const width = Math.max(0.05, pixel) * (1 + (STREAK_PARTS - part) * 0.6);
    // An ember rim keeps it in sight against the sun.
    stroke(pen, "#e2572b45", width + pixel * 2);
    stroke(pen, "#fff3b890", width);
  }
  const tip = streak.at(-1);
  if (!tip || bullet.spent) return;
  oval(pen, tip.x, tip.y, Math.max(0.13, pixel * 3));
  paint(pen, "#ffd75e", Math.max(0.04, pixel));
}

export function drawLastPath(pen: Pen, points: Waypoint[], pixel: number): void {
  polyline(pen, stretchOf(points, MUZZLE, Infinity));
  pen.setLineDash([pixel * 5, pixel * 6]);
  stroke(pen, INK + "26", pixel * 3);
  stroke(pen, "#ffffff90", pixel * 1.5);
  pen.setLineDash([]);
}

/** The way that a shot would take if nothing moved, for at most `metres` and `impacts`. */
export function flightOf(scene: Scene, aim: number, metres: number, impacts: number): Waypoint[] {
  const { room, bodies, hero } = scene;
  const tracer = tracerOf(bulletFrom(room, hero, aim));
  const { bullet } = tracer;
  const { bulletGravity, bulletSpeed } = room.level;
  const struck: Point[] = [];
  const range: Range = { room, bodies, pierce(): void {}, strike: ({ at }) => struck.push(at) };
  const stride = bulletGravity
    ? Math.min(0.05, 0.5 / bulletSpeed)
    : Math.min(metres, 200) / bulletSpeed;
  const ended = (): boolean => bullet.spent || struck.length >= impacts;
  for (let strides = 0; strides < 4000 && strides * stride * bulletSpeed < metres; strides++) {
    if (!ended()) fly(range, bullet, stride);
    followBullet(tracer, bulletGravity, 0);
    if (ended()) break;
  }
  const way = wayOf(tracer);
  const last = way.indexOf(struck[impacts - 1]);
  return stretchOf(last < 0 ? way : way.slice(0, last + 1), MUZZLE, metres);
}

/** A row of dots, dark-rimmed so that it shows on any sky. */
export function drawSight(pen: Pen, points: Point[], pixel: number): void {
  polyline(pen, points);
  pen.lineCap = "round";
  pen.setLineDash([0, pixel * 9]);
  stroke(pen, INK + "90", pixel * 5.5);
  stroke(pen, "#fff", pixel * 3.5);
  pen.setLineDash([]);
}
