/** Plays a room's intended shots, to learn whether it works as it was meant to. */
import type { Search } from "../../core/search.ts";
import type { Scene } from "../physics/scene.ts";
import { distance } from "../physics/trig.ts";
import { type Feature, noteFeatures, workableFeaturesOf } from "../search/features.ts";
import { middleOf, type Span, widthOf } from "../search/slack.ts";
import { difficultyOf, type Measure } from "../search/study.ts";
import { blankTrace, trace, turnsOf } from "../search/trace.ts";
import {
  canGoOn,
  oneRun,
  type Shot,
  tryShot,
  tryShots,
  untouched,
  winsFrom,
} from "../search/trial.ts";
import type { RicochetLevel, Round } from "../things/things.ts";
import { lobsAt, meets, type Ray, spansOf, sweep, THROW_STEP } from "./aiming.ts";

/** A set piece's step, with things given as places in `objects`. */
export interface Cue {
  round: Round;
  marks: number[];
  /** The set piece's bandits. */
  bandits: number[];
  isFirst: boolean;
  isLast: boolean;
}

/** The scene that a shot is fired in, and its aim. */
interface Take {
  scene: Scene;
  aim: number;
}

export interface Performance {
  takes: Take[];
  /** As the study would grade it, from 0 to 1, going by the widths of rays. */
  difficulty: number;
  /** How many of the shots bounce, take a portal or are thrown. */
  tricks: number;
}

/** A cue whose marks no bullet reaches, and the scene in which it was due. */
export interface Stuck {
  cue: Cue;
  scene: Scene;
}

/** In hundredths of a degree: the least span of aims for a shot, and the most for a shortcut. */
const NARROWEST = 150;
const WIDEST_SHORTCUT = 60;
/** Those by which the study widens an aim, up to half a degree either way. */
const STRAYS = [50, -50, 35, -35, 20, -20, 10, -10, 3, -3];

function standsStill({ bodies, room, stirring }: Scene): boolean {
  return !stirring &&
    bodies.every((body) => body.present && distance(body, room.level.objects[body.index]) < 0.03);
}

function isAlive({ bodies }: Scene, bandit: number): boolean {
  return bodies.some(({ index, present }) => present && index === bandit);
}

/** Whether a set piece's bandit can simply be shot, without its idea. */
function hasShortcut(rays: Ray[], { bandits, marks, round }: Cue): boolean {
  if (round === "grenade") return false;
  const cheap = rays.filter((ray) => {
    const isPlain = turnsOf(ray) === 0 && ray.worked.length === 0;
    return ray.pierced.some(({ index }) =>
      bandits.includes(index) && (isPlain || !(marks.includes(index) || meets(ray, marks)))
    );
  });
  return spansOf(cheap.map(({ aim }) => aim)).some((span) => widthOf(span) > WIDEST_SHORTCUT);
}

function isDone(after: Scene, { bandits, isLast }: Cue): boolean {
  return canGoOn(after) && bandits.every((bandit) => isAlive(after, bandit) !== isLast);
}

function isWide(span: Span): boolean {
  return widthOf(span) >= NARROWEST;
}

/** The widest aims among those that turn least, as a player would not bank a shot for nothing. */
function plainestSpan(rays: Ray[], { marks }: Cue): Span | undefined {
  const hits = rays.filter((ray) => meets(ray, marks));
  for (const turns of [0, 1, Infinity]) {
    const aims = hits.filter((ray) => turnsOf(ray) <= turns).map(({ aim }) => aim);
    const span = spansOf(aims).find(isWide);
    if (span) return span;
  }
}

function* lobSpan(scene: Scene, cue: Cue): Search<Span | undefined> {
  const aims: number[] = [];
  for (const aim of lobsAt(scene, scene.room.level.objects[cue.marks[0]])) {
    if (isDone(yield* tryShot(scene, aim, oneRun()), cue)) aims.push(aim);
  }
  return spansOf(aims, THROW_STEP).find(isWide);
}

/** Nothing if the room is flawed in a way that no detour would mend. */
export function* rehearse(
  level: RicochetLevel,
  cues: Cue[],
): Search<Performance | Stuck | undefined> {
  let scene = yield* untouched(level, oneRun());
  if (!standsStill(scene)) return;
  const [takes, measures, used] = [[] as Take[], [] as Measure[], new Set<Feature>()];
  for (const [at, cue] of cues.entries()) {
    const thrown = cue.round === "grenade";
    const rays = thrown ? [] : sweep(scene);
    if (at === 0 && cues.some((each) => each.isFirst && hasShortcut(rays, each))) return;
    if (!cue.bandits.every((bandit) => isAlive(scene, bandit))) return;
    const span = thrown ? yield* lobSpan(scene, cue) : plainestSpan(rays, cue);
    if (!span) return thrown ? undefined : { cue, scene };
    const aim = middleOf(span);
    const after = yield* tryShots(scene, [{ aim }], oneRun(), noteFeatures(used));
    if (!isDone(after, cue)) return;
    const traced = thrown ? blankTrace(false) : trace(scene, aim);
    const kills = scene.bandits - after.bandits;
    const indirect = kills === 0 || kills > traced.pierced.length;
    measures.push({ ...span, thrown, kills, indirect, bounces: turnsOf(traced) });
    takes.push({ scene, aim });
    scene = after;
  }
  if (workableFeaturesOf(level).some((feature) => !used.has(feature))) return;
  const tricks = measures.filter(({ bounces, thrown }) => bounces > 0 || thrown).length;
  return { takes, tricks, difficulty: difficultyOf(level, measures, used) };
}

export function shotsIn(takes: Take[]): Shot[] {
  return takes.map(({ aim }) => ({ aim }));
}

/** Whether any one shot may be half a degree off, and the room still be won. */
export function* isForgiving({ takes }: Performance): Search<boolean> {
  const stateOf = ({ bodies, ropes }: Scene): string =>
    JSON.stringify([
      bodies.filter(({ present }) => present),
      ropes.map(({ cut }) => cut === undefined),
    ]);
  for (const stray of STRAYS) {
    for (const [at, { scene, aim }] of takes.entries()) {
      const [after, rest] = [yield* tryShot(scene, aim + stray, oneRun()), takes.slice(at + 1)];
      if (!canGoOn(after)) return false;
      // From the very same scene, the rest is known to win.
      if (rest.length > 0 && stateOf(after) === stateOf(rest[0].scene)) continue;
      if (!(yield* winsFrom(after, shotsIn(rest), oneRun()))) return false;
    }
  }
  return true;
}
