/**
 * What is fixed to a room once it stands: switches, and the plate or the portals that bring a
 * bullet to a mark that no shot reaches. These are placed backwards, from the mark to the gun.
 */
import { between } from "../../core/generator.ts";
import type { Random } from "../../core/random.ts";
import { roomOf } from "../physics/room.ts";
import type { Scene } from "../physics/scene.ts";
import { crossing, gapToPoint, type Shape, shapeOf } from "../physics/shapes.ts";
import {
  between as wayFrom,
  degreesOf,
  direction,
  distance,
  dot,
  moved,
  unit,
} from "../physics/trig.ts";
import { trace } from "../search/trace.ts";
import { isHero, isWall } from "../things/kinds.ts";
import { type Point, type RicochetLevel, shoulderOf, type Thing } from "../things/things.ts";
import { meets } from "./aiming.ts";
import { metres, rounded, strut } from "./parts.ts";

const TRIES = 250;
const AXES = [0, 90, 180, 270].map(direction);
const FAR = 100;
const LONGEST_POST = 2.8;

/** All that takes up space, with each gate at both ends of its way. */
function obstaclesOf(level: RicochetLevel): Shape[] {
  const slid = level.objects.flatMap((thing) =>
    thing.type === "gate"
      ? { ...thing, x: thing.x + thing.slide[0], y: thing.y + thing.slide[1] }
      : []
  );
  const edges = roomOf({ ...level, objects: [] }).walls;
  return [...edges, ...[...level.objects, ...slid].map(shapeOf)];
}

function isClear(obstacles: Shape[], point: Point, radius: number): boolean {
  return obstacles.every((shape) => gapToPoint(shape, point).size >= radius);
}

/** The first obstacle in a direction, and how far off it is. */
function cast(obstacles: Shape[], from: Point, way: Point): { shape?: Shape; length: number } {
  let first: ReturnType<typeof cast> = { length: FAR };
  for (const shape of obstacles) {
    const span = crossing(shape, from.x, from.y, way.x * FAR, way.y * FAR);
    if (span && span.enter > 0 && span.enter * FAR < first.length) {
      first = { shape, length: span.enter * FAR };
    }
  }
  return first;
}

function isSquareWall(shape: Shape | undefined): shape is Shape {
  return shape?.type === "wall" && shape.angle === 0;
}

/** The shortest post that joins a point to a wall, along one of `ways`. It starts `gap` off. */
function postFor(obstacles: Shape[], at: Point, ways: Point[], gap: number): Thing | undefined {
  const [best] = ways.map((way) => ({ way, ...cast(obstacles, at, way) }))
    .filter(({ shape, length }) => isSquareWall(shape) && length <= LONGEST_POST)
    .sort((a, b) => a.length - b.length);
  if (!best) return;
  const [from, to] = [moved(at, best.way, gap), moved(at, best.way, best.length)];
  return strut(from.x, from.y, to.x, to.y, 0.2);
}

/** A place for a switch, flat against a wall or a ceiling, in sight of the hero unless `hidden`. */
export function switchPlace(
  random: Random,
  level: RicochetLevel,
  hidden: boolean,
): Point | undefined {
  const obstacles = obstaclesOf(level);
  const others = obstacles.filter((shape) => !isWall(shape));
  const gun = shoulderOf(level.objects.find(isHero)!);
  const [width, height] = level.size;
  const walls = obstacles.filter(isWall);
  const isSeen = (at: Point): boolean =>
    cast(walls, gun, unit(wayFrom(gun, at))).length > distance(gun, at);
  for (let tries = 0; tries < TRIES; tries++) {
    const eye = hidden ? { x: width * random(), y: height - 2 } : gun;
    const way = direction(between(random, 0, 359));
    const { shape, length } = cast(obstacles, eye, way);
    if (!isSquareWall(shape) || length > 14) continue;
    const hit = moved(eye, way, length);
    for (const out of AXES.filter((axis) => axis.y <= 0 && dot(axis, way) < -0.35)) {
      const at = moved(hit, out, 0.3);
      const ends = [-0.5, 0.5].map((along) => moved(hit, { x: out.y, y: out.x }, along));
      const isFlat = ends.every((end) => gapToPoint(shape, end).size < 0.01);
      const isRoomy = isClear(obstacles, moved(hit, out, 0.7), 0.69) && isClear(others, at, 1.2);
      if (isFlat && isRoomy && distance(gun, at) > 4.5 && isSeen(at) !== hidden) return at;
    }
  }
}

/** Things to add to a room, and the point to aim at. */
interface Detour {
  things: Thing[];
  via: Point;
}

/** What a detour is fitted into. `channel` is free for its portals. */
interface Site {
  random: Random;
  obstacles: Shape[];
  gun: Point;
  mark: Point;
  channel: number;
}

function angleFrom(from: Point, to: Point): number {
  return degreesOf(to.x - from.x, to.y - from.y);
}

/** A point with room round it, in sight of `from`. */
function spotNear(
  { random, obstacles }: Site,
  from: Point,
  least: number,
  most: number,
): Point | undefined {
  const way = direction(between(random, 0, 71) * 5);
  const solid = obstacles.filter(isWall);
  const reach = Math.min(most, cast(solid, from, way).length - 0.9);
  if (reach < least) return;
  const spot = moved(from, way, metres(random, least, reach));
  if (isClear(obstacles, spot, 0.9)) return spot;
}

/** A plate on a post, turned so that it sends the bullet on to the mark. */
function plate(site: Site): Detour | undefined {
  const { obstacles, gun, mark } = site;
  const via = spotNear(site, mark, 3, 12);
  if (!via) return;
  const [toGun, toMark] = [unit(wayFrom(via, gun)), unit(wayFrom(via, mark))];
  const normal = unit(moved(toGun, toMark, 1));
  if (dot(normal, toGun) < 0.5 || dot(normal, toGun) > 0.97) return;
  const centre = moved(via, normal, -0.15);
  const post = postFor(obstacles, centre, AXES.filter((axis) => dot(axis, normal) < -0.5), 0);
  const [from, to] = [-1, 1].map((end) => moved(centre, { x: normal.y, y: -normal.x }, end));
  return post && { via, things: [post, strut(from.x, from.y, to.x, to.y, 0.3)] };
}

function portalAt({ obstacles, channel }: Site, at: Point, angle: number): Thing[] | undefined {
  const post = postFor(obstacles, at, AXES, 0.62);
  return post && [post, { type: "portal", ...at, angle: Math.round(angle), channel }];
}

/** One portal that points at the mark, and one in sight of the gun. */
function portals(site: Site): Detour | undefined {
  const { gun, mark } = site;
  const out = spotNear(site, mark, 2.2, 6);
  const exit = out && portalAt(site, out, angleFrom(out, mark));
  for (let tries = 0; exit && tries < 10; tries++) {
    const via = spotNear(site, gun, 3.5, 9);
    const entry = via && isClear(exit.map(shapeOf), via, 3) &&
      portalAt(site, via, angleFrom(gun, via));
    if (entry) return { via, things: [...entry, ...exit] };
  }
}

/** Things that would let a bullet meet `marks`, which are places in the level's `objects`. */
export function detourTo(random: Random, scene: Scene, marks: number[]): Thing[] | undefined {
  const { level } = scene.room;
  const channels = level.objects.map((thing) => "channel" in thing ? thing.channel : 0);
  const site: Site = {
    random,
    obstacles: [...obstaclesOf(level), ...scene.bodies.filter(({ present }) => present)],
    gun: shoulderOf(scene.hero),
    mark: scene.bodies.find(({ index }) => index === marks[0]) ?? shapeOf(level.objects[marks[0]]),
    channel: Math.max(...channels) + 1,
  };
  // A second pair of portals would clutter the room.
  const fallback = level.objects.some(({ type }) => type === "portal") ? plate : portals;
  for (let tries = 0; tries < TRIES * 3; tries++) {
    const detour = (tries < TRIES * 2 ? plate : fallback)(site);
    if (!detour) continue;
    const things = rounded(detour.things);
    const room = roomOf({ ...level, objects: [...level.objects, ...things] });
    const aim = Math.round(angleFrom(site.gun, detour.via) * 100);
    const works = (off: number): boolean => meets(trace({ ...scene, room }, aim + off), marks);
    if ([0, -120, 120].every(works)) return things;
  }
}
