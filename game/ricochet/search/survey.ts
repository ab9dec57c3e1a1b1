/** Every aim traced as a ray through a scene held still: far cheaper than playing it out. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import type { Search } from "../../core/search.ts";
import type { Body } from "../physics/bodies.ts";
import { bulletFrom, fly, type Range } from "../physics/bullet.ts";
import { holdsUp, type Scene } from "../physics/scene.ts";
import { isBandit, isPerson, kindOf } from "../things/kinds.ts";
import { FULL_TURN, type Point } from "../things/things.ts";
import { type Budget, middleOf, progressOf, type Span, sweepCost } from "./trial.ts";

/** What a shot does if nothing gives way to it. */
export interface Trace {
  path: Point[];
  /** The people that it passes through. */
  pierced: Body[];
  /** The props that it hits. */
  struck: Body[];
  /** Whether it sets nothing moving, so that the trace gives its whole outcome. */
  quiet: boolean;
  /** Whether it kills the hero or a hostage before it has set anything moving. */
  fatal: boolean;
  /** Impacts before it meets the last of its bandits, or else its first prop. */
  banked: number;
  /** Seconds of flight, rounded up. */
  seconds: number;
}

/** A falling bullet that has flown this many seconds is followed no further. */
const LONGEST_ARC = 60;

export function trace(scene: Scene, aim: number): Trace {
  const { room, bodies } = scene;
  const bullet = bulletFrom(room, scene.hero, aim);
  const found: Trace = {
    path: bullet.path,
    pierced: [],
    struck: [],
    quiet: !scene.stirring,
    fatal: false,
    banked: 0,
    seconds: 0,
  };
  const range: Range = {
    room,
    bodies,
    pierce(person): void {
      if (found.pierced.includes(person)) return;
      found.pierced.push(person);
      found.banked = bullet.path.length - 1;
      found.fatal ||= found.quiet && isPerson(person) && !isBandit(person);
      found.quiet &&= !holdsUp(bodies, person);
    },
    strike({ body }): void {
      if (!body) return;
      if (found.pierced.length + found.struck.length === 0) found.banked = bullet.path.length - 2;
      found.struck.push(body);
      found.quiet = false;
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

/** Neighbouring aims whose traces meet the same people and props. */
export interface Fan extends Span {
  trace: Trace;
  /** The same for all traces that meet the same things. */
  effect: string;
  width: number;
}

/** Traces an aim every `step` hundredths of a degree, all the way round. */
export function* survey(scene: Scene, step: number, budget: Budget): Search<Fan[]> {
  const fans: Fan[] = [];
  for (let aim = 0; aim < FULL_TURN && budget.spent < budget.total; aim += step) {
    const found = trace(scene, aim);
    const effect = effectOf(found);
    const last = fans.at(-1);
    if (last?.effect === effect) Object.assign(last, { to: aim, width: last.width + step });
    else fans.push({ from: aim, to: aim, width: step, effect, trace: found });
    const arcs = scene.room.level.bulletGravity ? found.seconds * STEPS_PER_SECOND / 2 : 0;
    budget.spent += (found.path.length * 2 + arcs) * sweepCost(scene);
    if (aim % (step * 20) === 0) yield progressOf(budget);
  }
  const [first, last] = [fans[0], fans.at(-1)];
  if (first !== last && first.effect === last?.effect && last.to + step >= FULL_TURN) {
    Object.assign(first, { from: last.from - FULL_TURN, width: first.width + last.width });
    fans.pop();
  }
  return fans;
}

function effectOf({ pierced, struck, fatal }: Trace): string {
  if (fatal) return "fatal";
  const people = pierced.map(({ index }) => index).sort((a, b) => a - b);
  return `${people}/${struck.map(({ index }) => index)}`;
}

/** An aim worth playing out. */
export interface Lead {
  aim: number;
  fan: Fan;
  promise: number;
}

/** The widest fan of each kind of quiet shot that kills a bandit. */
export function quietLeads(fans: Fan[]): Lead[] {
  const widest = new Map<string, Fan>();
  for (const fan of fans) {
    const { quiet, fatal, pierced } = fan.trace;
    if (!quiet || fatal || pierced.length === 0) continue;
    if (fan.width > (widest.get(fan.effect)?.width ?? 0)) widest.set(fan.effect, fan);
  }
  return [...widest.values()]
    .map((fan) => ({
      aim: middleOf(fan),
      fan,
      promise: fan.trace.pierced.length + fan.width / FULL_TURN,
    }))
    .sort((a, b) => b.promise - a.promise);
}

/**
 * The shots that set something moving, coarse to fine: the middles of wide fans come first, then
 * the middles of their halves, in turn with narrower fans.
 */
export function stirringLeads(scene: Scene, fans: Fan[], step: number): Lead[] {
  const leads: Lead[] = [];
  for (const fan of fans) {
    if (fan.trace.quiet || fan.trace.fatal) continue;
    const weight = weightOf(scene, fan.trace);
    const split = (from: number, to: number): void => {
      if (from > to) return;
      const aim = from + Math.floor((to - from) / step / 2) * step;
      leads.push({ aim, fan, promise: (to - from + step) * weight });
      split(from, aim - step);
      split(aim + step, to);
    };
    split(fan.from, fan.to);
  }
  return leads.sort((a, b) => b.promise - a.promise);
}

function weightOf(scene: Scene, { pierced, struck }: Trace): number {
  const kills = pierced.filter(isBandit).length;
  if (kills < pierced.filter(isPerson).length) return 0.15;
  if (kills === scene.bandits) return 40;
  // What rolls or explodes does more than what only slides.
  const lively = struck.map(kindOf).some((kind) => kind.rolling || kind.whenShot !== "pushed");
  return (1 + kills) * (lively ? 2 : 1);
}
