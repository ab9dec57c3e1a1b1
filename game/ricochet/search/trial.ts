/** Shots tried out on copies of a scene, and the budget that they are paid from. */
import type { Search } from "../../core/search.ts";
import { roomOf } from "../physics/room.ts";
import { copyScene, freeScene, isSettled, type Scene, startScene } from "../physics/scene.ts";
import { fire, stepScene } from "../physics/step.ts";
import type { RicochetLevel } from "../things/things.ts";

/** One unit is about one body moved through one step. */
export interface Budget {
  spent: number;
  total: number;
}

/** For a scene that is played out once: enough for ten seconds of the fullest room. */
export function oneRun(): Budget {
  return { spent: 0, total: 200_000 };
}

export function progressOf({ spent, total }: Budget): number {
  return Math.min(1, spent / total);
}

/** What it costs to sweep a bullet once past everything in a scene. */
export function sweepCost({ room, bodies }: Scene): number {
  return 0.2 + (room.walls.length + bodies.length) / 100;
}

const WORK_BETWEEN_YIELDS = 1000;

/** Runs a scene on until the attempt is decided or sure to fail, then frees its physics world. */
export function* playOut(scene: Scene, budget: Budget): Search<Scene> {
  const engineCost = 4 + scene.bodies.length + scene.room.walls.length / 10;
  let yieldedAt = budget.spent;
  try {
    while (!isSettled(scene) && !scene.victim) {
      stepScene(scene);
      budget.spent += sweepCost(scene) + (scene.physics ? engineCost : 0);
      if (budget.spent - yieldedAt < WORK_BETWEEN_YIELDS) continue;
      yieldedAt = budget.spent;
      yield progressOf(budget);
    }
  } finally {
    freeScene(scene);
  }
  yield progressOf(budget);
  return scene;
}

/** What becomes of a level that is left alone. */
export function untouched(level: RicochetLevel, budget: Budget): Search<Scene> {
  return playOut(startScene(roomOf(level)), budget);
}

/** Where a first shot is tried from: the level at rest, or its first instant if waiting is no use. */
export function* openingOf(level: RicochetLevel, budget: Budget): Search<Scene> {
  const scene = yield* untouched(level, budget);
  return canGoOn(scene) || isWon(scene) ? scene : startScene(scene.room);
}

export function isWon(scene: Scene): boolean {
  return scene.bandits === 0 && !scene.victim;
}

/** Whether a scene that has played out can be copied to try another shot. */
export function canGoOn(scene: Scene): boolean {
  return !scene.victim && !scene.stirring;
}

export function tryShot(from: Scene, aim: number, budget: Budget): Search<Scene> {
  const scene = copyScene(from);
  fire(scene, aim);
  return playOut(scene, budget);
}

/** Whether `aims`, each fired once the last has played out, end in a win. */
export function* winsFrom(scene: Scene, aims: number[], budget: Budget): Search<boolean> {
  for (const aim of aims) {
    if (isWon(scene) || !canGoOn(scene)) break;
    scene = yield* tryShot(scene, aim, budget);
  }
  return isWon(scene);
}

/** A range of aims, both ends included. */
export interface Span {
  from: number;
  to: number;
}

export function middleOf({ from, to }: Span): number {
  return Math.round((from + to) / 2);
}

/** How far off an aim is tried, in hundredths of a degree. */
const OFFSETS = [3, 10, 20, 35, 50, 75, 100, 150, 200, 300, 450];

/** How far the first of some winning `aims` can stray, with the others kept, and still win. */
export function* slackOf(scene: Scene, [aim, ...rest]: number[], budget: Budget): Search<Span> {
  const reach = [0, 0];
  for (const [side, sign] of [-1, 1].entries()) {
    for (const offset of OFFSETS) {
      const after = yield* tryShot(scene, aim + sign * offset, budget);
      if (!(yield* winsFrom(after, rest, budget))) break;
      reach[side] = offset;
    }
  }
  return { from: aim - reach[0], to: aim + reach[1] };
}
