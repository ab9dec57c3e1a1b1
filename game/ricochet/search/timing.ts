/** Finds the shots worth trying while things still move, by surveying stills of the motion. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import type { Search } from "../../core/search.ts";
import { copyScene, freeScene, isSettled, type Scene } from "../physics/scene.ts";
import { distance } from "../physics/trig.ts";
import { isBandit } from "../things/kinds.ts";
import { FULL_TURN } from "../things/things.ts";
import { middleOf, QUICKEST } from "./slack.ts";
import { survey, throwsNext, weightOf } from "./survey.ts";
import { reachOf } from "./trace.ts";
import { type Budget, fireAll, runOn, sceneFor, type Shot } from "./trial.ts";

export interface TimedLead {
  shot: Required<Shot>;
  /** Of its fan, in hundredths of a degree. */
  width: number;
  promise: number;
}

/** A moving scene as it was at one step. */
interface Still {
  step: number;
  scene: Scene;
}

const STEPS_APART = 6;
const LONGEST_WAIT = 8 * STEPS_PER_SECOND;
/** A still is kept once something has gone about this many metres since the last. */
const NOTICEABLE = 0.15;
/** Past this, in hundredths of a degree, a wider fan promises no more. */
const AMPLE = 200;
const THROWS = 36;

/**
 * Timed shots to follow `before`, the most promising first. With nothing before, they are timed
 * from the start of the attempt. `step` is the angle between rays.
 */
export function* timedLeads(
  from: Scene,
  before: Shot[],
  step: number,
  budget: Budget,
): Search<TimedLead[]> {
  const byPurpose = new Map<string, TimedLead[]>();
  for (const still of yield* stillsOf(from, before, budget)) {
    const leads = throwsNext(still.scene) ? throwsAt(still) : yield* shotsAt(still, step, budget);
    for (const [purpose, lead] of leads) {
      if (lead.shot.after < QUICKEST) continue;
      byPurpose.set(purpose, [...byPurpose.get(purpose) ?? [], lead]);
    }
  }
  return [...byPurpose.values()].flatMap((leads) => coarseToFine(leads, 1))
    .sort((a, b) => b.promise - a.promise);
}

function* stillsOf(from: Scene, before: Shot[], budget: Budget): Search<Still[]> {
  const scene = sceneFor(from, before.length > 0 ? before : [{ aim: 0, after: 0 }]);
  const stills: Still[] = [];
  try {
    yield* fireAll(scene, before, budget);
    let last = stillOf(scene);
    for (let step = STEPS_APART; step <= LONGEST_WAIT; step += STEPS_APART) {
      yield* runOn(scene, STEPS_APART, budget);
      if (scene.victim || isSettled(scene)) break;
      if (scene.grenades.length === 0 && !hasMoved(last, scene)) continue;
      stills.push({ step, scene: last = stillOf(scene) });
    }
  } finally {
    freeScene(scene);
  }
  return stills;
}

/** A still of the scene that the last of some shots is fired in. */
export function* stillBefore(from: Scene, shots: Shot[], budget: Budget): Search<Scene> {
  const scene = sceneFor(from, shots);
  try {
    yield* fireAll(scene, shots.slice(0, -1), budget);
    yield* runOn(scene, shots.at(-1)!.after ?? 0, budget);
    return stillOf(scene);
  } finally {
    freeScene(scene);
  }
}

function stillOf(scene: Scene): Scene {
  const still = { ...copyScene(scene), physics: undefined, stirring: false };
  for (const body of still.bodies) Object.assign(body, { dx: 0, dy: 0, turn: 0 });
  return still;
}

function hasMoved(then: Scene, now: Scene): boolean {
  return now.bodies.some((body, index) => {
    const before = then.bodies[index];
    return distance(body, before) + Math.abs(body.angle - before.angle) / 40 > NOTICEABLE;
  });
}

/** The best shot for each purpose, fired early enough to arrive at the moment of the still. */
function* shotsAt(
  { step: moment, scene }: Still,
  step: number,
  budget: Budget,
): Search<Map<string, TimedLead>> {
  const best = new Map<string, TimedLead>();
  for (const fan of yield* survey(scene, step, budget)) {
    const { trace, width } = fan;
    if (trace.fatal || !trace.arrival) continue;
    const bandits = trace.pierced.filter(isBandit).map(({ index }) => index).sort();
    const purpose = `${bandits}/${trace.target}`;
    const flight = Math.round(reachOf(trace) / scene.room.level.bulletSpeed * STEPS_PER_SECOND);
    // The longer the flight, the less the still says about it.
    const promise = Math.min(width, AMPLE) * weightOf(scene, trace) / (1 + flight / 30);
    if (promise <= (best.get(purpose)?.promise ?? 0)) continue;
    best.set(purpose, { shot: { aim: middleOf(fan), after: moment - flight }, width, promise });
  }
  return best;
}

/** Throws all the way round, each a purpose of its own. */
function throwsAt({ step }: Still): Map<string, TimedLead> {
  const width = FULL_TURN / THROWS;
  return new Map(Array.from(
    { length: THROWS },
    (_, turn) => [`${turn}`, { shot: { aim: turn * width, after: step }, width, promise: 1 }],
  ));
}

/** The middle moment keeps its promise; those of each half in turn get half as much. */
function coarseToFine(leads: TimedLead[], share: number): TimedLead[] {
  if (leads.length === 0) return [];
  const middle = leads.length >> 1;
  return [
    { ...leads[middle], promise: leads[middle].promise * share },
    ...coarseToFine(leads.slice(0, middle), share / 2),
    ...coarseToFine(leads.slice(middle + 1), share / 2),
  ];
}
