/** The search for a winning line: a beam over scenes at rest, in rounds of rising effort. */
import type { Search } from "../../core/search.ts";
import type { Scene } from "../physics/scene.ts";
import { fieldsOf } from "../things/kinds.ts";
import { type Lead, quietLeads, stirringLeads, survey } from "./survey.ts";
import { type Budget, canGoOn, isWon, middleOf, slackOf, tryShot, winsFrom } from "./trial.ts";
import { distance } from "../physics/trig.ts";

/** Shots in order, and the width of the hardest of them in hundredths of a degree. */
export interface Line {
  aims: number[];
  slack: number;
}

/** A scene that a line leads to. What has been tried from it is kept for later rounds. */
interface Node extends Line {
  scene: Scene;
  /** How far the line has moved the props, in metres. */
  upheaval: number;
  leads?: { step: number; stirring: Lead[] };
  tried: Set<number>;
  /** By `sceneKey`. */
  children: Map<string, Node>;
}

interface Round {
  /** Hundredths of a degree between the first shot's rays. */
  step: number;
  /** How many shots that move things are played out, as a first shot and as a later one. */
  firstShots: number;
  laterShots: number;
  /** How many scenes are kept after each shot. */
  beam: number;
  /** The share of the budget by which the round must end. */
  until: number;
}

const COARSE = 10;
const ROUNDS: Round[] = [
  { step: COARSE, firstShots: 12, laterShots: 8, beam: 2, until: 0.25 },
  { step: COARSE, firstShots: 120, laterShots: 30, beam: 6, until: 0.5 },
  { step: COARSE, firstShots: 500, laterShots: 80, beam: 12, until: 0.8 },
  { step: 1, firstShots: 1500, laterShots: 160, beam: 24, until: 1 },
];
/** A person can make a shot this wide, so the search looks for no better. */
const COMFORTABLE = 60;
const QUIET_SHOTS = 40;

/** Winning lines, the best last: each has fewer shots than the one before, or more slack. */
export function* findLines(opening: Scene, budget: Budget): Search<Line[]> {
  if (isWon(opening)) return [{ aims: [], slack: Infinity }];
  const { par, bullets } = opening.room.level;
  const root = nodeOf(opening, { aims: [], slack: Infinity }, 0);
  const wins: Line[] = [];
  for (const [index, round] of ROUNDS.entries()) {
    const stops = (shots: number): boolean =>
      budget.spent >= budget.total * round.until || !canImprove(wins.at(-1), shots);
    let frontier = [root];
    for (let shots = 1; shots <= bullets && frontier.length > 0 && !stops(shots); shots++) {
      for (const node of frontier) {
        if (!stops(shots)) {
          yield* surveyNode(node, node === root ? round.step : COARSE, wins, budget);
        }
      }
      for (const node of frontier) {
        const quota = node === root ? round.firstShots : round.laterShots;
        for (const lead of node.leads?.stirring.slice(0, quota) ?? []) {
          if (!stops(shots)) yield* follow(node, lead, wins, budget);
        }
      }
      frontier = choose(frontier, round.beam);
    }
    // The first round stops only for an easy one-shot win. Later rounds stop at any win within par.
    const best = wins.at(-1);
    if (best && best.aims.length <= (index === 0 ? 1 : par)) {
      if (index > 0 || best.slack >= COMFORTABLE) break;
    }
  }
  return wins;
}

function canImprove(best: Line | undefined, shots: number): boolean {
  if (!best || shots < best.aims.length) return true;
  return shots === best.aims.length && best.slack < COMFORTABLE;
}

function nodeOf(scene: Scene, line: Line, upheaval: number): Node {
  return { ...line, scene, upheaval, tried: new Set(), children: new Map() };
}

/** Surveys a scene, and follows the shots whose outcome the rays already tell. */
function* surveyNode(node: Node, step: number, wins: Line[], budget: Budget): Search<void> {
  if (node.leads?.step === step) return;
  const fans = yield* survey(node.scene, step, budget);
  node.leads = { step, stirring: stirringLeads(node.scene, fans, step) };
  for (const lead of quietLeads(fans).slice(0, QUIET_SHOTS)) {
    yield* follow(node, lead, wins, budget);
  }
}

function* follow(node: Node, { aim, fan }: Lead, wins: Line[], budget: Budget): Search<void> {
  if (node.tried.has(aim)) return;
  node.tried.add(aim);
  const scene = yield* tryShot(node.scene, aim, budget);
  const line = { aims: [...node.aims, aim], slack: Math.min(node.slack, fan.width) };
  if (isWon(scene)) {
    if (!isBetter(line, wins.at(-1))) return;
    const measured = fan.trace.quiet ? line : yield* centred(node, aim, budget);
    if (isBetter(measured, wins.at(-1))) wins.push(measured);
  } else if (canGoOn(scene)) {
    const key = sceneKey(scene);
    if (key === sceneKey(node.scene) || line.slack <= (node.children.get(key)?.slack ?? 0)) return;
    const upheaval = scene.bodies.reduce(
      (sum, body, index) => sum + (body.present ? distance(body, node.scene.bodies[index]) : 0),
      node.upheaval,
    );
    node.children.set(key, nodeOf(scene, line, upheaval));
  }
}

function isBetter(line: Line, best: Line | undefined): boolean {
  return !best || (best.aims.length - line.aims.length || line.slack - best.slack) > 0;
}

/** A winning last shot moved to the middle of the aims that win: its fan only hints at those. */
function* centred(node: Node, aim: number, budget: Budget): Search<Line> {
  const span = yield* slackOf(node.scene, [aim], budget);
  const middle = middleOf(span);
  const holds = yield* winsFrom(yield* tryShot(node.scene, middle, budget), [], budget);
  return {
    aims: [...node.aims, holds ? middle : aim],
    slack: holds ? Math.min(node.slack, span.to - span.from + 1) : 1,
  };
}

/** The same for scenes with the same things left, each within about a metre. */
function sceneKey({ bodies }: Scene): string {
  return bodies.map(({ present, x, y, angle, type }) =>
    present ? [x, y, "angle" in fieldsOf({ type }) ? angle / 45 : 0].map(Math.round).join() : ""
  ).join(" ");
}

/**
 * The scenes to go on from. Most have the fewest bandits left; a third have had their props moved
 * furthest, since a shot may only open the way for the next.
 */
function choose(parents: Node[], beam: number): Node[] {
  const distinct = new Map<string, Node>();
  for (const [key, node] of parents.flatMap(({ children }) => [...children])) {
    if (node.slack > (distinct.get(key)?.slack ?? 0)) distinct.set(key, node);
  }
  const ranked = [...distinct.values()]
    .sort((a, b) => a.scene.bandits - b.scene.bandits || b.slack - a.slack);
  const leaders = ranked.splice(0, Math.ceil(beam * 2 / 3));
  const promise = ({ upheaval, slack }: Node): number => upheaval * Math.min(slack, COMFORTABLE);
  return [...leaders, ...ranked.sort((a, b) => promise(b) - promise(a))].slice(0, beam);
}
