/** Every aim traced in turn, and the aims among them that are worth playing out. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import type { Search } from "../../core/search.ts";
import type { Scene } from "../physics/scene.ts";
import { nextRound } from "../things/ammo.ts";
import { isBandit, kindOf } from "../things/kinds.ts";
import { FULL_TURN } from "../things/things.ts";
import { middleOf, type Span } from "./slack.ts";
import { blankTrace, type Trace, trace } from "./trace.ts";
import { type Budget, progressOf, sweepCost } from "./trial.ts";

/** Neighbouring aims whose traces meet the same things. */
export interface Fan extends Span {
  trace: Trace;
  /** The same for all traces that meet the same things. */
  effect: string;
  width: number;
}

export function throwsNext({ room, fired }: Scene): boolean {
  return nextRound(room.level, fired) === "grenade";
}

/**
 * Traces an aim every `step` hundredths of a degree, all the way round. Where two rays `leap` steps
 * apart meet the same things, those between are taken to as well. No ray tells what a grenade will
 * do, so all its aims are one fan.
 */
export function* survey(scene: Scene, step: number, budget: Budget, leap = 1): Search<Fan[]> {
  if (throwsNext(scene)) {
    const all = { from: 0, to: FULL_TURN - step, width: FULL_TURN };
    return [{ ...all, effect: "thrown", trace: blankTrace(false) }];
  }
  function rayAt(aim: number): Fan {
    const found = trace(scene, aim);
    const arcs = scene.room.level.bulletGravity ? found.seconds * STEPS_PER_SECOND / 2 : 0;
    budget.spent += (found.path.length * 2 + arcs) * sweepCost(scene);
    return { from: aim, to: aim, width: step, effect: effectOf(found), trace: found };
  }
  const fans = [rayAt(0)];
  function extendTo(ray: Fan): void {
    const last = fans.at(-1)!;
    const gap = ray.to - last.to;
    if (last.effect === ray.effect) Object.assign(last, { to: ray.to, width: last.width + gap });
    else if (gap === step) fans.push(ray);
    else [rayAt(last.to + Math.floor(gap / step / 2) * step), ray].forEach(extendTo);
  }
  for (let rays = 1; fans.at(-1)!.to + step < FULL_TURN && budget.spent < budget.total; rays++) {
    extendTo(rayAt(Math.min(rays * leap * step, FULL_TURN - step)));
    if (rays % 20 === 0) yield progressOf(budget);
  }
  const [first, last] = [fans[0], fans.at(-1)];
  if (first !== last && first.effect === last?.effect && last.to + step >= FULL_TURN) {
    Object.assign(first, { from: last.from - FULL_TURN, width: first.width + last.width });
    fans.pop();
  }
  return fans;
}

function effectOf({ pierced, struck, worked, fatal }: Trace): string {
  if (fatal) return "fatal";
  const people = pierced.map(({ index }) => index).sort((a, b) => a - b);
  return `${people}/${struck.map(({ index }) => index)}/${worked}`;
}

/** An aim worth playing out. */
export interface Lead {
  aim: number;
  fan: Fan;
  promise: number;
}

/**
 * The widest fan of each kind of quiet shot that kills a bandit or breaks glass. With `missing`, a
 * shot that does nothing counts too.
 */
export function quietLeads(fans: Fan[], missing: boolean): Lead[] {
  const widest = new Map<string, Fan>();
  for (const fan of fans) {
    const { quiet, fatal, pierced, worked } = fan.trace;
    if (!quiet || fatal || (pierced.length + worked.length === 0 && !missing)) continue;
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
    const finest = isUniform(fan) ? Infinity : onlyWorks(fan.trace) ? step * 5 : 0;
    const split = (from: number, to: number): void => {
      if (from > to) return;
      const aim = from + Math.floor((to - from) / step / 2) * step;
      leads.push({ aim, fan, promise: (to - from + step) * weight });
      if (to - from < finest) return;
      split(from, aim - step);
      split(aim + step, to);
    };
    split(fan.from, fan.to);
  }
  return leads.sort((a, b) => b.promise - a.promise);
}

/** A rope or a switch does the same wherever it is hit, so the exact aim matters little. */
function onlyWorks({ worked, struck }: Trace): boolean {
  return worked.length > 0 && struck.length === 0;
}

/** Whether all of a fan's shots end alike: they do not bounce on into what they have set moving. */
export function isUniform({ trace }: Fan): boolean {
  return onlyWorks(trace) && trace.path.length <= (trace.arrival?.points ?? 0) + 1;
}

/** How much more than its width a shot that sets something moving is worth. */
export function weightOf(scene: Scene, { pierced, struck, worked }: Trace): number {
  const kills = pierced.filter(isBandit).length;
  if (kills < pierced.length) return 0.15;
  if (kills === scene.bandits) return 40;
  // What rolls or explodes does more than what only slides.
  const lively = struck.map(kindOf).some((kind) => kind.rolling || kind.whenShot !== "pushed");
  return (1 + kills) * (lively ? 2 : 1) * (1 + worked.length * 2);
}
