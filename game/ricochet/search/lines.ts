/** The search for a winning line: a beam over scenes at rest, in rounds of rising effort. */
import type { Search } from "../../core/search.ts";
import type { Scene } from "../physics/scene.ts";
import { ammoOf } from "../things/ammo.ts";
import type { RicochetLevel } from "../things/things.ts";
import { centred } from "./centring.ts";
import { hasContraptions } from "./features.ts";
import {
  choose,
  isBetter,
  isBetweenAlike,
  mayWasteShot,
  type Node,
  nodeOf,
  noteEnding,
  noteOutcome,
  type Stir,
  stirsBelow,
  triedKey,
} from "./nodes.ts";
import { COMFORTABLE, type Line } from "./slack.ts";
import { type Lead, quietLeads, stirringLeads, survey, throwsNext } from "./survey.ts";
import { timedLeads } from "./timing.ts";
import { type Budget, isWon, tryShots } from "./trial.ts";

/** How hard one round of the search looks. */
interface Effort {
  /** Hundredths of a degree between rays. Later shots at a scene at rest always take `COARSE`. */
  step: number;
  /** How many scenes are kept after each shot or, in a timed round, how many stirs are followed. */
  beam: number;
  /** How many shots that move things are played out from each. */
  tries: number;
  /** The same for the first shot of a line. A timed round has none. */
  firstTries?: number;
  /** Whether it passes over aims whose neighbours do the same, and so may miss a narrow win. */
  hasty?: boolean;
  /** Its part of the budget. What it leaves goes to the next round. */
  work: number;
  /** With contraptions, a win within par ends the search only if it has this much slack. */
  enough: number;
}

const COARSE = 10;
const HASTY = { step: COARSE, hasty: true };
const GLANCE = { ...HASTY, firstTries: 12, tries: 8, beam: 2, work: 750_000, enough: 60 };
const LOOK = { ...HASTY, firstTries: 120, tries: 30, beam: 6, work: 750_000, enough: 40 };
const SEARCH = { step: COARSE, firstTries: 500, tries: 80, beam: 12, work: 900_000, enough: 0 };
const COMB = { step: 1, firstTries: 1500, tries: 160, beam: 24, work: 600_000, enough: 0 };
const TIMED_LOOK = { step: 100, tries: 40, beam: 5, work: 1_000_000, enough: 20 };
const TIMED_SEARCH = { step: 40, tries: 160, beam: 12, work: 2_000_000, enough: 0 };

/** Timing is the last resort in a plain room, but often the very point of a contraption. */
const PLAIN: Effort[] = [GLANCE, LOOK, SEARCH, COMB, TIMED_LOOK];
const CONTRAPTION: Effort[] = [GLANCE, LOOK, TIMED_LOOK, SEARCH, TIMED_SEARCH, COMB];

/** In a hasty round: the steps between rays, and the widest gap between aims that is passed over. */
const LEAP = 4;
const ALIKE_GAP = 300;
const QUIET_SHOTS = 40;
/** A later grenade gets this many times a bullet's tries, as no ray narrows them down. */
const THROW_FACTOR = 3;

/** One search, and all that it has found. */
interface Hunt {
  root: Node;
  /** The best last: each has fewer shots than the one before, or more slack. */
  wins: Line[];
  /** How many of the best win's first shots are only as wide as their fans of rays suggest. */
  uncentred: number;
  budget: Budget;
  /** The most shots that the round under way may use, and when its budget ends. */
  most: number;
  until: number;
}

function effortsFor(level: RicochetLevel): Effort[] {
  return hasContraptions(level) ? CONTRAPTION : PLAIN;
}

export function budgetFor(level: RicochetLevel): Budget {
  return { spent: 0, total: effortsFor(level).reduce((sum, { work }) => sum + work, 0) };
}

/** Winning lines from a scene, the best last. It looks harder until one has at most `par` shots. */
export function* findLines(from: Scene, par: number, budget: Budget): Search<Line[]> {
  if (isWon(from)) return [{ shots: [], slack: Infinity }];
  const { level } = from.room;
  const intricate = hasContraptions(level);
  const root = nodeOf(from, { shots: [], slack: Infinity }, 0);
  const hunt: Hunt = { root, wins: [], uncentred: 0, budget, most: 0, until: 0 };
  for (const effort of effortsFor(level)) {
    hunt.until = Math.min(budget.total, hunt.until + effort.work);
    // Once there is some win, more shots than par are not worth the cost of timing them.
    const withinPar = !effort.firstTries && hunt.wins.length > 0;
    hunt.most = Math.min(ammoOf(level).length - from.fired, withinPar ? par : Infinity);
    yield* effort.firstTries ? searchAtRest(hunt, effort) : searchInMotion(hunt, effort);
    const best = hunt.wins.at(-1);
    // The first round stops only for an easy win in one shot.
    const [shots, slack] = effort === GLANCE
      ? [1, effort.enough]
      : [par, intricate ? effort.enough : 0];
    if (best && best.shots.length <= shots && best.slack >= slack) break;
  }
  const best = hunt.wins.at(-1);
  if (best && hunt.uncentred > 0) {
    const { shots, slack } = yield* centred(from, best.shots, hunt.uncentred, budget);
    hunt.wins.push({ shots, slack: Math.min(slack, best.slack) });
  }
  return hunt.wins;
}

/** Whether it is no use to try lines of so many shots. */
function stops({ wins, budget, most, until }: Hunt, shots: number): boolean {
  const best = wins.at(-1);
  if (shots > most || budget.spent >= until) return true;
  return best !== undefined && shots >= best.shots.length + +(best.slack < COMFORTABLE);
}

function* searchAtRest(hunt: Hunt, effort: Effort): Search<void> {
  const isOpen = (node: Node): boolean => !stops(hunt, node.shots.length + 1);
  for (
    let frontier = [hunt.root];
    frontier.some(isOpen);
    frontier = choose(frontier, effort.beam)
  ) {
    for (const node of frontier) {
      if (isOpen(node)) yield* surveyNode(hunt, node, effort);
    }
    for (const node of frontier) {
      const tries = effort.tries * (throwsNext(node.scene) ? THROW_FACTOR : 1);
      const quota = node === hunt.root ? effort.firstTries : tries;
      for (const lead of node.leads?.stirring.slice(0, quota) ?? []) {
        if (effort.hasty && isBetweenAlike(node, lead, ALIKE_GAP)) continue;
        if (isOpen(node)) yield* followLead(hunt, node, lead);
      }
    }
  }
}

/** Surveys a scene, and follows the shots whose outcome the rays already tell. */
function* surveyNode(hunt: Hunt, node: Node, effort: Effort): Search<void> {
  const [step, leap] = [node === hunt.root ? effort.step : COARSE, effort.hasty ? LEAP : 1];
  if (node.leads?.step === step && node.leads.leap === leap) return;
  const fans = yield* survey(node.scene, step, hunt.budget, leap);
  node.leads = { step, leap, stirring: stirringLeads(node.scene, fans, step) };
  for (const lead of quietLeads(fans, mayWasteShot(node.scene)).slice(0, QUIET_SHOTS)) {
    yield* followLead(hunt, node, lead);
  }
}

function* followLead(hunt: Hunt, node: Node, lead: Lead): Search<void> {
  const { aim, fan } = lead;
  const scene = yield* follow(hunt, node, { shots: [{ aim }], slack: fan.width }, fan.trace.quiet);
  if (scene) noteEnding(node, lead, scene);
}

/** Follows the most promising stirs with a timed shot. An attempt's own start is one of them. */
function* searchInMotion(hunt: Hunt, effort: Effort): Search<void> {
  const { root, budget } = hunt;
  const isOpen = ({ node, shots }: Stir): boolean =>
    !stops(hunt, node.shots.length + shots.length + 1);
  const worth = ({ node, promise }: Stir): number =>
    promise / (1 + node.shots.length * 3) *
    (1 + root.scene.bandits - node.scene.bandits);
  const stirs = stirsBelow(root).filter(isOpen).sort((a, b) => worth(b) - worth(a));
  if (root.scene.fired === 0) stirs.unshift({ node: root, shots: [], slack: Infinity, promise: 0 });
  for (const stir of stirs.slice(0, effort.beam + 1)) {
    if (!isOpen(stir)) continue;
    const leads = yield* timedLeads(stir.node.scene, stir.shots, effort.step, budget);
    for (const { shot, width } of leads.slice(0, effort.tries)) {
      const line = { shots: [...stir.shots, shot], slack: Math.min(stir.slack, width) };
      if (isOpen(stir)) yield* follow(hunt, stir.node, line, false);
    }
  }
}

/** Plays some shots from a node, unless that has been done, and gives the scene that they lead to. */
function* follow(hunt: Hunt, node: Node, tail: Line, known: boolean): Search<Scene | undefined> {
  const key = triedKey(tail.shots);
  if (node.tried.has(key)) return;
  node.tried.add(key);
  const scene = yield* tryShots(node.scene, tail.shots, hunt.budget);
  if (isWon(scene)) yield* noteWin(hunt, node, tail, known);
  else noteOutcome(node, tail, scene);
  return scene;
}

/** Unless the slack of `tail` is `known`, it is centred and measured. */
function* noteWin(hunt: Hunt, node: Node, tail: Line, known: boolean): Search<void> {
  const { wins, budget } = hunt;
  const whole = ({ shots, slack }: Line): Line => ({
    shots: [...node.shots, ...shots],
    slack: Math.min(node.slack, slack),
  });
  if (!isBetter(whole(tail), wins.at(-1))) return;
  const measured = whole(
    known ? tail : yield* centred(node.scene, tail.shots, tail.shots.length, budget),
  );
  if (!isBetter(measured, wins.at(-1))) return;
  wins.push(measured);
  hunt.uncentred = node.shots.length;
}
