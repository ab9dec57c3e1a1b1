/** Shots tried out on copies of a scene, and the budget that they are paid from. */
import type { Search } from "../../core/search.ts";
import { isMoving } from "../physics/bodies.ts";
import { isGate, isSliding } from "../physics/gates.ts";
import { roomOf } from "../physics/room.ts";
import { copyScene, freeScene, isSettled, type Scene, startScene } from "../physics/scene.ts";
import { areNear } from "../physics/shapes.ts";
import { fire, stepScene } from "../physics/step.ts";
import { ammoOf } from "../things/ammo.ts";
import { isPerson } from "../things/kinds.ts";
import type { RicochetLevel } from "../things/things.ts";

export interface Shot {
  aim: number;
  /**
   * For a timed shot: the steps since the shot before, or since the start if it is the first. Any
   * other shot waits until the scene rests.
   */
  after?: number;
}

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
/** While a gate slides, the engine is stepped in parts. */
const SLIDING_COST = 3;

/** Takes a number of steps, or runs until something holds. Stops once the attempt must fail. */
export function* runOn(
  scene: Scene,
  until: number | ((scene: Scene) => boolean),
  budget: Budget,
): Search<void> {
  const { bodies, room, ropes, pins } = scene;
  const engineCost = 4 + bodies.length + ropes.length + pins.length + room.walls.length / 10;
  const gates = bodies.filter(isGate);
  let yieldedAt = budget.spent;
  for (let taken = 0; typeof until === "number" ? taken < until : !until(scene); taken++) {
    if (scene.victim) return;
    stepScene(scene);
    budget.spent += sweepCost(scene) + (scene.physics ? engineCost : 0) *
        (gates.some(isSliding) ? SLIDING_COST : 1);
    if (budget.spent - yieldedAt < WORK_BETWEEN_YIELDS) continue;
    yieldedAt = budget.spent;
    yield progressOf(budget);
  }
}

/** Runs a scene on until the attempt is decided or sure to fail, then frees its physics world. */
export function* playOut(scene: Scene, budget: Budget): Search<Scene> {
  try {
    yield* runOn(scene, isSettled, budget);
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

/** A scene to fire `shots` in. A timed first shot counts from the attempt's first instant. */
export function sceneFor(from: Scene, shots: Shot[]): Scene {
  return from.fired === 0 && shots[0]?.after !== undefined
    ? startScene(from.room)
    : copyScene(from);
}

/** Fires each shot when it is due, for as long as there is a point to it. */
export function* fireAll(scene: Scene, shots: Shot[], budget: Budget): Search<void> {
  for (const [index, { aim, after }] of shots.entries()) {
    if (index > 0 || after !== undefined) {
      yield* runOn(scene, after ?? isSettled, budget);
      if (scene.victim || scene.bandits === 0 || (after === undefined && scene.stirring)) return;
    }
    if (scene.fired < ammoOf(scene.room.level).length) fire(scene, aim);
  }
}

/** What some shots make of a scene. `tell` hears what happens on the way. */
export function* tryShots(
  from: Scene,
  shots: Shot[],
  budget: Budget,
  tell: Scene["tell"] = from.tell,
): Search<Scene> {
  const scene = Object.assign(sceneFor(from, shots), { tell });
  try {
    yield* fireAll(scene, shots, budget);
    return yield* playOut(scene, budget);
  } finally {
    freeScene(scene);
    scene.tell = from.tell;
  }
}

export function tryShot(from: Scene, aim: number, budget: Budget): Search<Scene> {
  return tryShots(from, [{ aim }], budget);
}

export function* winsFrom(scene: Scene, shots: Shot[], budget: Budget): Search<boolean> {
  return isWon(yield* tryShots(scene, shots, budget));
}

/** What moves further than this from the hero and the hostages, in metres, is taken for harmless. */
const SAFE_GAP = 2;

/** As `winsFrom`, but it does not wait for rest once the danger seems past. So it proves nothing. */
export function* seemsToWin(from: Scene, shots: Shot[], budget: Budget): Search<boolean> {
  const scene = sceneFor(from, shots);
  try {
    yield* fireAll(scene, shots, budget);
    yield* runOn(scene, (now) => isSettled(now) || seemsSafelyWon(now), budget);
    return isWon(scene);
  } finally {
    freeScene(scene);
  }
}

function seemsSafelyWon({ bandits, bullets, grenades, bodies }: Scene): boolean {
  if (bandits + bullets.length + grenades.length > 0) return false;
  const left = bodies.filter(({ present }) => present);
  const people = left.filter(isPerson);
  return left.every((body) =>
    body.fuse === 0 && !(isMoving(body) && people.some((person) => areNear(body, person, SAFE_GAP)))
  );
}
