/** One aim traced as a ray through a scene held still: far cheaper than playing it out. */
import type { Body } from "../physics/bodies.ts";
import { bulletFrom, fly, type Range } from "../physics/bullet.ts";
import { holdsUp, type Scene } from "../physics/scene.ts";
import { distance } from "../physics/trig.ts";
import { isBandit, isLoose, isPerson } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";

/** What a shot does if nothing gives way to it. */
export interface Trace {
  path: Point[];
  /** The places in `path` of the portal exits. */
  exits: number[];
  /** The people that it passes through. */
  pierced: Body[];
  /** The loose things that it hits. */
  struck: Body[];
  /** The ropes that it cuts, switches that it trips and glass that it breaks, in `objects`. */
  worked: number[];
  /** The first thing that it works or hits, as a place in `objects`. */
  target?: number;
  /** Whether it sets nothing moving, so that the trace gives its whole outcome. */
  quiet: boolean;
  /** Whether it kills the hero or a hostage before it has set anything moving. */
  fatal: boolean;
  /** Where it meets the last of its people, or else its target, and how much of `path` is behind. */
  arrival?: { at: Point; points: number };
  /** Seconds of flight, rounded up. */
  seconds: number;
}

/** A falling bullet that has flown this many seconds is followed no further. */
const LONGEST_ARC = 60;

export function blankTrace(quiet: boolean, path: Point[] = [], exits: number[] = []): Trace {
  return { path, exits, pierced: [], struck: [], worked: [], quiet, fatal: false, seconds: 0 };
}

export function trace(scene: Scene, aim: number): Trace {
  const { room, bodies, ropes } = scene;
  const bullet = bulletFrom(room, scene.hero, aim);
  const found = blankTrace(!scene.stirring, bullet.path, bullet.exits);

  function meet(index: number, at: Point, points: number, stirs: boolean): void {
    found.quiet &&= !stirs;
    if (!stirs) return;
    found.target ??= index;
    found.arrival ??= { at, points };
  }

  function work(index: number, at: Point, points: number, stirs: boolean): void {
    if (found.worked.includes(index)) return;
    found.worked.push(index);
    meet(index, at, points, stirs);
  }

  const range: Range = {
    room,
    bodies,
    ropes,
    pierce(body, at): void {
      const points = bullet.path.length;
      if (!isPerson(body)) return work(body.index, at, points, holdsUp(bodies, body));
      if (found.pierced.includes(body)) return;
      found.pierced.push(body);
      found.arrival = { at, points };
      found.fatal ||= found.quiet && !isBandit(body);
      found.quiet &&= !holdsUp(bodies, body) && !isTied(scene, body);
    },
    cut: (rope, at) => work(rope.index, at, bullet.path.length, true),
    strike({ body, at }): void {
      const points = bullet.path.length - 1;
      if (body?.tripped === false) work(body.index, at, points, true);
      if (!body || !isLoose(body) || isPerson(body)) return;
      found.struck.push(body);
      meet(body.index, at, points, true);
    },
  };
  const { bulletGravity, bulletSpeed, size } = room.level;
  const leg = bulletGravity ? 1 : (size[0] + size[1]) / bulletSpeed;
  while (!bullet.spent && !(bulletGravity && found.seconds >= LONGEST_ARC)) {
    fly(range, bullet, leg);
    found.seconds += leg;
  }
  return found;
}

function isTied({ ropes, pins }: Scene, { index }: Body): boolean {
  return [...ropes, ...pins].some(({ ties }) => ties.some((tie) => tie.index === index));
}

/** Impacts and passes through portals before a shot arrives. */
export function turnsOf({ arrival, exits }: Trace): number {
  return arrival ? arrival.points - 1 - exits.filter((exit) => exit < arrival.points).length : 0;
}

/** Metres that a shot flies before it arrives, with its arcs taken as straight. */
export function reachOf({ arrival, path, exits }: Trace): number {
  const way = arrival ? [...path.slice(0, arrival.points), arrival.at] : [];
  return way.reduce(
    (sum, point, at) => at === 0 || exits.includes(at) ? sum : sum + distance(way[at - 1], point),
    0,
  );
}
