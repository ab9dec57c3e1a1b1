/** The tree that the search grows: scenes at rest, and what has been learnt from each. */
import type { Scene } from "../physics/scene.ts";
import { distance } from "../physics/trig.ts";
import { ammoOf } from "../things/ammo.ts";
import { fieldsOf } from "../things/kinds.ts";
import { COMFORTABLE, type Line } from "./slack.ts";
import type { Fan, Lead } from "./survey.ts";
import { canGoOn, type Shot } from "./trial.ts";

/** A scene that a line leads to. What has been tried from it is kept for later rounds. */
export interface Node extends Line {
  scene: Scene;
  /** How far the line has moved things, in metres, with a bonus for each contraption worked. */
  upheaval: number;
  leads?: { step: number; leap: number; stirring: Lead[] };
  /** For each fan, the aims that were played out and the `sceneKey` that each led to. */
  endings: Map<Fan, Map<number, string>>;
  /** By `triedKey`. */
  tried: Set<string>;
  /** By `sceneKey`. */
  children: Map<string, Node>;
  /** By `stirKey`. */
  stirs: Map<string, Stir>;
}

/** Shots that set a node's scene moving, and so may be followed by a timed one. */
export interface Stir extends Line {
  node: Node;
  promise: number;
}

const UPHEAVAL_PER_WORK = 2;

export function nodeOf(scene: Scene, line: Line, upheaval: number): Node {
  const learnt = { tried: new Set<string>(), endings: new Map(), stirs: new Map() };
  return { ...line, ...learnt, scene, upheaval, children: new Map() };
}

export function triedKey(shots: Shot[]): string {
  return shots.map(({ aim, after }) => `${aim}@${after}`).join();
}

/** Whether even a miss may be of use, because it brings up another kind of round. */
export function mayWasteShot({ room, fired }: Scene): boolean {
  return new Set(ammoOf(room.level).slice(fired)).size > 1;
}

export function noteEnding({ endings }: Node, { aim, fan }: Lead, scene: Scene): void {
  const ending = scene.victim ? "lost" : sceneKey(scene);
  endings.set(fan, (endings.get(fan) ?? new Map()).set(aim, ending));
}

/** Whether the nearest aims tried on each side of a lead ended alike, and are at most `gap` apart. */
export function isBetweenAlike({ endings }: Node, { aim, fan }: Lead, gap: number): boolean {
  const tried = endings.get(fan);
  if (!tried) return false;
  const aims = [...tried.keys()];
  const below = Math.max(...aims.filter((other) => other < aim));
  const above = Math.min(...aims.filter((other) => other > aim));
  return above - below <= gap && tried.get(below) === tried.get(above);
}

/** Notes the scene that some shots from a node, which did not win, led to. */
export function noteOutcome(node: Node, { shots, slack: width }: Line, scene: Scene): void {
  const slack = Math.min(node.slack, width);
  const worked = workedIn(scene) - workedIn(node.scene);
  const moved = scene.bodies.reduce(
    (sum, body, index) => sum + (body.present ? distance(body, node.scene.bodies[index]) : 0),
    0,
  );
  if (moved > 0.3 || worked > 0 || scene.victim || scene.stirring) {
    const key = stirKey(node.scene, scene);
    const kills = node.scene.bandits - scene.bandits;
    const promise = Math.min(slack, COMFORTABLE * 3) * (1 + worked * 3) * (1 + kills) *
      (1 + Math.min(moved, 8) / 4) / (scene.victim ? 4 : 1) / shots.length;
    if (promise > (node.stirs.get(key)?.promise ?? 0)) {
      node.stirs.set(key, { node, shots, slack, promise });
    }
  }
  if (!canGoOn(scene)) return;
  const key = sceneKey(scene);
  if (key === sceneKey(node.scene) && !mayWasteShot(node.scene)) return;
  const line = { shots: [...node.shots, ...shots], slack };
  if (!isBetter(line, node.children.get(key))) return;
  node.children.set(key, nodeOf(scene, line, node.upheaval + moved + worked * UPHEAVAL_PER_WORK));
}

/** Whether a line has fewer shots than another, or as many and more slack. */
export function isBetter(line: Line, other: Line | undefined): boolean {
  return !other || (other.shots.length - line.shots.length || line.slack - other.slack) > 0;
}

/** How many ropes are cut and switches tripped. */
function workedIn({ ropes, bodies }: Scene): number {
  return ropes.filter(({ cut }) => cut !== undefined).length +
    bodies.filter(({ tripped }) => tripped).length;
}

function worksKey({ ropes, bodies }: Scene): string {
  return ropes.map(({ cut }) => +(cut !== undefined)).join("") +
    bodies.map(({ tripped }) => tripped ? 1 : "").join();
}

/** The same for scenes with the same things left, each within about a metre. */
function sceneKey(scene: Scene): string {
  return scene.bodies.map(({ present, x, y, angle, type }) =>
    present ? [x, y, "angle" in fieldsOf({ type }) ? angle / 45 : 0].map(Math.round).join() : ""
  ).join(" ") + worksKey(scene);
}

/** The same for shots that leave the same things, each sent the same way. */
function stirKey(before: Scene, after: Scene): string {
  return after.bodies.map(({ present, x }, index) =>
    present ? Math.sign(Math.round(x - before.bodies[index].x)) : "gone"
  ).join() + worksKey(after);
}

/**
 * The scenes to go on from. Most have the fewest bandits left; a third have had their things moved
 * furthest, since a shot may only open the way for the next.
 */
export function choose(parents: Node[], beam: number): Node[] {
  const distinct = new Map<string, Node>();
  for (const [key, node] of parents.flatMap(({ children }) => [...children])) {
    if (isBetter(node, distinct.get(key))) distinct.set(key, node);
  }
  const ranked = [...distinct.values()]
    .sort((a, b) => a.scene.bandits - b.scene.bandits || b.slack - a.slack);
  const leaders = ranked.splice(0, Math.ceil(beam * 2 / 3));
  const promise = ({ upheaval, slack }: Node): number => upheaval * Math.min(slack, COMFORTABLE);
  return [...leaders, ...ranked.sort((a, b) => promise(b) - promise(a))].slice(0, beam);
}

/** The stirs of a node and of all below it. */
export function stirsBelow(node: Node): Stir[] {
  return [...node.stirs.values(), ...[...node.children.values()].flatMap(stirsBelow)];
}
