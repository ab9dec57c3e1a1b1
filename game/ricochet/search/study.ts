/** What the editor shows beside the verdict: the dial, the width of the aim, and a difficulty. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import type { Fix } from "../../core/level.ts";
import { MAX_TIME_LIMIT } from "../../core/limits.ts";
import { type Message, message } from "../../core/message.ts";
import type { Move, Proof } from "../../core/moves.ts";
import type { Search } from "../../core/search.ts";
import type { Study } from "../../core/solver.ts";
import { suggestTimeLimit } from "../../core/time_limit.ts";
import type { Scene } from "../physics/scene.ts";
import { isHostage } from "../things/kinds.ts";
import type { RicochetAction, RicochetLevel } from "../things/things.ts";
import { type Feature, hasContraptions, noteFeatures, workableFeaturesOf } from "./features.ts";
import { provenShots } from "./shots.ts";
import { middleOf, type Span, spanOf, widthOf } from "./slack.ts";
import { isUniform, stirringLeads, survey, throwsNext } from "./survey.ts";
import { stillBefore } from "./timing.ts";
import { blankTrace, trace, turnsOf } from "./trace.ts";
import {
  type Budget,
  canGoOn,
  isWon,
  openingOf,
  type Shot,
  tryShot,
  tryShots,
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
export interface Measure extends Span {
  /** For a timed shot, the steps at which it may be fired. */
  window?: Span;
  thrown: boolean;
  /** Impacts and portals before it does its work. */
  bounces: number;
  kills: number;
  /** Whether it works through what it sets moving, and not by passing through bandits alone. */
  indirect: boolean;
}

const STUDY_BUDGET = 600_000;
const STEP = 10;
const DIAL_SHOTS = 120;

export function* study(level: RicochetLevel, proof?: Proof): Search<RicochetStudy> {
  const budget = { spent: 0, total: STUDY_BUDGET * (hasContraptions(level) ? 2 : 1) };
  const opening = yield* openingOf(level, budget);
  const aims = proof ? aimsOf(proof) : [];
  const shots = proof ? yield* provenShots(opening, proof, budget) : [];
  const measures = yield* measure(opening, shots, budget);
  const used = new Set<Feature>();
  yield* tryShots(opening, shots, budget, noteFeatures(used));
  const dial = yield* dialOf(opening, shots, budget);
  dial.wins.push(...measures.slice(0, 1).map(({ from, to }) => ({ from, to })));
  if (!proof) return { dial, aims, facts: [], suggestions: [] };
  return {
    dial,
    aims,
    headline: message("ricochet.winnableIn", { count: aims.length }),
    difficulty: measures.length > 0 ? difficultyOf(level, measures, used) : undefined,
    facts: factsOf(level, measures, used),
    suggestions: suggestionsFor(level, proof, measures),
  };
}

function aimsOf(proof: Proof): number[] {
  return (proof.moves as Move<RicochetAction>[]).flatMap((move) => "aim" in move ? move.aim : []);
}

/** Nothing for a proof that is too long to measure. */
function* measure(opening: Scene, shots: Shot[], budget: Budget): Search<Measure[]> {
  if (!(yield* winsFrom(opening, shots, budget))) return [];
  const measures: Measure[] = [];
  // The scene last rested as `rested`, before the shot at `first`.
  let [rested, first, before] = [opening, 0, opening];
  for (const [index, shot] of shots.entries()) {
    if (budget.spent > budget.total) return [];
    if (shot.after === undefined) [rested, first] = [before, index];
    const [rest, own] = [shots.slice(first), index - first];
    const after = yield* tryShots(rested, rest.slice(0, own + 1), budget);
    const aimedAt = yield* stillBefore(rested, rest.slice(0, own + 1), budget);
    const thrown = throwsNext(aimedAt);
    const traced = thrown ? blankTrace(false) : trace(aimedAt, shot.aim);
    const kills = Math.max(0, before.bandits - after.bandits);
    measures.push({
      ...yield* spanOf(rested, rest, [own, "aim"], budget),
      window: shot.after ? yield* spanOf(rested, rest, [own, "after"], budget) : undefined,
      bounces: turnsOf(traced),
      kills,
      indirect: kills === 0 || kills > traced.pierced.length,
      thrown,
    });
    if (isWon(after)) break;
    before = after;
  }
  return measures;
}

/** `shots` are the proof's. Each other first aim is tried in place of its first. */
function* dialOf(opening: Scene, shots: Shot[], budget: Budget): Search<Dial> {
  const dial: Dial = { wins: [], kills: [] };
  const line = (aim: number): Shot[] => [{ ...shots[0], aim }, ...shots.slice(1)];
  // The rays get a budget of their own, so that the dial always goes all the way round.
  const fans = yield* survey(opening, STEP, { spent: 0, total: STUDY_BUDGET * 4 });
  const leadsToWin = new Map<string, boolean>();
  for (const { from, to, effect, trace } of fans) {
    if (trace.fatal) dial.kills.push({ from, to });
    if (trace.fatal || !trace.quiet || trace.pierced.length + trace.worked.length === 0) continue;
    if (!leadsToWin.has(effect) && budget.spent < budget.total) {
      leadsToWin.set(effect, yield* winsFrom(opening, line(middleOf({ from, to })), budget));
    }
    if (leadsToWin.get(effect)) dial.wins.push({ from, to });
  }
  const isTimed = shots.slice(0, 2).some(({ after }) => after !== undefined);
  for (const { aim, fan } of stirringLeads(opening, fans, STEP).slice(0, DIAL_SHOTS)) {
    if (budget.spent > budget.total) break;
    const after = yield* tryShot(opening, aim, budget);
    const wins = isTimed
      ? yield* winsFrom(opening, line(aim), budget)
      : isWon(after) || (canGoOn(after) && (yield* winsFrom(after, shots.slice(1), budget)));
    const mark = isUniform(fan) ? { from: fan.from, to: fan.to } : { from: aim, to: aim };
    if (wins) dial.wins.push(mark);
    else if (after.victim) dial.kills.push(mark);
  }
  return dial;
}

function degreesAcross(span: Span): number {
  return widthOf(span) / 100;
}

function secondsOf(steps: number): number {
  return Math.round(steps / STEPS_PER_SECOND * 100) / 100;
}

/**
 * A shot is easier the wider and more direct it is, and the fewer bandits it must kill. A level's
 * ease is the product of its shots'. The width is measured; the weights are a judgement.
 */
export function difficultyOf(
  { bulletGravity, objects }: RicochetLevel,
  measures: Measure[],
  used: Set<Feature>,
): number {
  let ease = (objects.some(isHostage) ? 0.95 : 1) / (1 + used.size * 0.05);
  for (const shot of measures) {
    const width = degreesAcross(shot);
    ease *= Math.sqrt(width / (width + 1.5)) / (1 + shot.bounces * 0.15);
    ease /= 1 + Math.max(0, shot.kills - 1) * 0.17;
    if (shot.indirect) ease *= 0.7;
    if (bulletGravity || shot.thrown) ease *= 0.7;
    const leeway = shot.window && secondsOf(widthOf(shot.window));
    if (leeway) ease *= 0.8 * Math.sqrt(leeway / (leeway + 0.5));
  }
  return Math.round((1 - ease) * 1000) / 1000;
}

function factsOf(level: RicochetLevel, measures: Measure[], used: Set<Feature>): Message[] {
  if (measures.length === 0) return [];
  const narrowest = Math.min(...measures.map(degreesAcross));
  const degrees = narrowest < 0.1 ? narrowest : Math.round(narrowest * 10) / 10;
  return [
    message(measures.length === 1 ? "ricochet.aimWidth" : "ricochet.narrowestAim", { degrees }),
    ...measures.flatMap(({ window }, index) =>
      window
        ? message(index === 0 ? "gunplay.firstTimed" : "gunplay.laterTimed", {
          number: index + 1,
          from: secondsOf(window.from),
          to: secondsOf(window.to),
        })
        : []
    ),
    ...workableFeaturesOf(level).map((feature) =>
      message(used.has(feature) ? "gunplay.uses" : "gunplay.ignores", {
        thing: message(`ricochet.${feature}`),
      })
    ),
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
