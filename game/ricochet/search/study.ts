/** What the editor shows beside the verdict: the dial, the width of the aim, and a difficulty. */
import type { Fix } from "../../core/level.ts";
import { MAX_TIME_LIMIT } from "../../core/limits.ts";
import { type Message, message } from "../../core/message.ts";
import type { Move, Proof } from "../../core/moves.ts";
import type { Search } from "../../core/search.ts";
import type { Study } from "../../core/solver.ts";
import { suggestTimeLimit } from "../../core/time_limit.ts";
import type { Scene } from "../physics/scene.ts";
import { stirringLeads, survey, trace } from "./survey.ts";
import { isHostage } from "../things/kinds.ts";
import type { RicochetAction, RicochetLevel } from "../things/things.ts";
import {
  type Budget,
  canGoOn,
  middleOf,
  openingOf,
  slackOf,
  type Span,
  tryShot,
  winsFrom,
} from "./trial.ts";

export interface Dial {
  /** First shots known to win, or to lead to a win with the rest of the proof. */
  wins: Span[];
  /** First shots known to kill the hero or a hostage. */
  kills: Span[];
}

export interface RicochetStudy extends Study<RicochetLevel> {
  dial: Dial;
  /** The proof's aims. */
  aims: number[];
}

/** One shot of a proof. */
interface Measure extends Span {
  /** Impacts before it does its work. */
  bounces: number;
  kills: number;
  /** Whether it works through what it sets moving, and not by passing through bandits alone. */
  indirect: boolean;
}

const STUDY_BUDGET = 600_000;
const STEP = 10;
const DIAL_SHOTS = 120;

export function* study(level: RicochetLevel, proof?: Proof): Search<RicochetStudy> {
  const budget = { spent: 0, total: STUDY_BUDGET };
  const opening = yield* openingOf(level, budget);
  const aims = proof ? aimsOf(proof) : [];
  const measures = yield* measure(opening, aims, budget);
  const dial = yield* dialOf(opening, aims.slice(1), budget);
  dial.wins.push(...measures.slice(0, 1).map(({ from, to }) => ({ from, to })));
  if (!proof) return { dial, aims, facts: [], suggestions: [] };
  return {
    dial,
    aims,
    headline: message("ricochet.winnableIn", { count: aims.length }),
    difficulty: measures.length > 0 ? difficultyOf(level, measures) : undefined,
    facts: factsOf(measures),
    suggestions: suggestionsFor(level, proof, measures),
  };
}

export function aimsOf(proof: Proof): number[] {
  return (proof.moves as Move<RicochetAction>[]).flatMap((move) => "aim" in move ? move.aim : []);
}

/** Nothing for a proof that depends on its timing, or that is too long to measure. */
function* measure(opening: Scene, aims: number[], budget: Budget): Search<Measure[]> {
  const measures: Measure[] = [];
  let scene = opening;
  for (const [index, aim] of aims.entries()) {
    const after = yield* tryShot(scene, aim, budget);
    const wins = yield* winsFrom(after, aims.slice(index + 1), budget);
    if (!wins || budget.spent > budget.total) return [];
    const span = yield* slackOf(scene, aims.slice(index), budget);
    const { banked, pierced } = trace(scene, aim);
    const kills = scene.bandits - after.bandits;
    measures.push({
      ...span,
      bounces: banked,
      kills,
      indirect: kills === 0 || kills > pierced.length,
    });
    if (!canGoOn(after) || after.bandits === 0) break;
    scene = after;
  }
  return measures;
}

function* dialOf(opening: Scene, rest: number[], budget: Budget): Search<Dial> {
  const dial: Dial = { wins: [], kills: [] };
  // The rays get a budget of their own, so that the dial always goes all the way round.
  const fans = yield* survey(opening, STEP, { spent: 0, total: STUDY_BUDGET * 4 });
  const leadsToWin = new Map<string, boolean>();
  for (const { from, to, effect, trace } of fans) {
    if (trace.fatal) dial.kills.push({ from, to });
    if (trace.fatal || !trace.quiet || trace.pierced.length === 0) continue;
    if (!leadsToWin.has(effect) && budget.spent < budget.total) {
      const after = yield* tryShot(opening, middleOf({ from, to }), budget);
      leadsToWin.set(effect, yield* winsFrom(after, rest, budget));
    }
    if (leadsToWin.get(effect)) dial.wins.push({ from, to });
  }
  for (const { aim } of stirringLeads(opening, fans, STEP).slice(0, DIAL_SHOTS)) {
    if (budget.spent > budget.total) break;
    const after = yield* tryShot(opening, aim, budget);
    if (after.victim) dial.kills.push({ from: aim, to: aim });
    else if (yield* winsFrom(after, rest, budget)) dial.wins.push({ from: aim, to: aim });
  }
  return dial;
}

function degreesOf({ from, to }: Span): number {
  return (to - from + 1) / 100;
}

/**
 * A shot is easier the wider and more direct it is, and the fewer bandits it must kill. A level's
 * ease is the product of its shots'. The width is measured; the weights are a judgement.
 */
function difficultyOf({ bulletGravity, objects }: RicochetLevel, measures: Measure[]): number {
  let ease = objects.some(isHostage) ? 0.95 : 1;
  for (const shot of measures) {
    const width = degreesOf(shot);
    ease *= Math.sqrt(width / (width + 1.5)) / (1 + shot.bounces * 0.15);
    ease /= 1 + Math.max(0, shot.kills - 1) * 0.17;
    if (shot.indirect) ease *= 0.7;
    if (bulletGravity) ease *= 0.7;
  }
  return Math.round((1 - ease) * 1000) / 1000;
}

function factsOf(measures: Measure[]): Message[] {
  if (measures.length === 0) return [];
  const narrowest = Math.min(...measures.map(degreesOf));
  const degrees = narrowest < 0.1 ? narrowest : Math.round(narrowest * 10) / 10;
  return [
    message(measures.length === 1 ? "ricochet.aimWidth" : "ricochet.narrowestAim", { degrees }),
    message("ricochet.dialKey"),
  ];
}

function suggestionsFor(
  level: RicochetLevel,
  proof: Proof,
  measures: Measure[],
): Fix<RicochetLevel>[] {
  const suggestions: Fix<RicochetLevel>[] = [];
  const par = Math.max(1, aimsOf(proof).length);
  if (par !== level.par) {
    suggestions.push({ label: message("ricochet.setPar", { par }), changes: { par } });
  }
  // Time for two attempts, with twenty seconds to think before each shot and more before a bank.
  const thinking = par * 20 + measures.reduce((sum, { bounces }) => sum + bounces * 5, 0);
  const seconds = 2 * (thinking + (proof.duration ?? 0) / 1000);
  const timeLimit = Math.min(MAX_TIME_LIMIT, Math.ceil(seconds / 30) * 30);
  return [...suggestions, ...suggestTimeLimit(level, timeLimit)];
}
