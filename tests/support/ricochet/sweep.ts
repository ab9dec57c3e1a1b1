/** Tries aims all round the hero, to see what the wins of a room have in common. */
import { finish } from "../../../game/core/search.ts";
import type { Scene, SceneEvent } from "../../../game/ricochet/physics/scene.ts";
import { throwsNext } from "../../../game/ricochet/search/survey.ts";
import { trace, turnsOf } from "../../../game/ricochet/search/trace.ts";
import { type Budget, canGoOn, isWon, tryShots } from "../../../game/ricochet/search/trial.ts";
import { FULL_TURN } from "../../../game/ricochet/things/things.ts";

/**
 * Something that a shot does: an event, a cause of death, a `parry` by a shield, or a `turn` at a
 * wall or a portal on the way to its work.
 */
export type Deed =
  | SceneEvent["type"]
  | Extract<SceneEvent, { type: "death" }>["by"]
  | "parry"
  | "turn";

export interface Win {
  aims: number[];
  deeds: Deed[];
}

/** Every throw has to be played out, so throws are tried this many times further apart. */
const THROWS_APART = 3;

export function noLimit(): Budget {
  return { spent: 0, total: Infinity };
}

function deedOf(event: SceneEvent): Deed {
  if (event.type === "death") return event.by;
  return event.type === "impact" && event.impact.surface === "bandit" ? "parry" : event.type;
}

/** One shot at a scene that rests, played out. */
export function playShot(from: Scene, aim: number): { scene: Scene; deeds: Deed[] } {
  const deeds: Deed[] = Array(throwsNext(from) ? 0 : turnsOf(trace(from, aim))).fill("turn");
  const tell = (event: SceneEvent): void => void deeds.push(deedOf(event));
  return { scene: finish(tryShots(from, [{ aim }], noLimit(), tell)), deeds };
}

/** Leaves out shots that do nothing, and all but one of those that push nothing and do the same. */
function aimsWorthTrying(scene: Scene, step: number): number[] {
  const every = (apart: number): number[] =>
    Array.from({ length: Math.floor(FULL_TURN / apart) }, (_, at) => at * apart);
  if (throwsNext(scene)) return every(step * THROWS_APART);
  const seen = new Set<string>();
  return every(step).filter((aim) => {
    const ray = trace(scene, aim);
    if (ray.fatal) return false;
    if (ray.struck.length > 0) return true;
    const met = [...ray.pierced.map(({ index }) => index), ...ray.worked];
    const effect = `${met}/${turnsOf(ray)}`;
    const isNew = met.length > 0 && !seen.has(effect);
    seen.add(effect);
    return isNew;
  });
}

/** Scenes that are the same to about a metre have the same outline. */
function outlineOf({ bodies, ropes }: Scene): string {
  const places = bodies.map(({ present, x, y }) => present && [x, y].map(Math.round));
  return `${places}/${ropes.map(({ cut }) => cut !== undefined)}`;
}

/** The wins in `shots` shots or fewer, each fired at rest, with aims `step` hundredths apart. */
export function sweep(from: Scene, shots: number, step: number): Win[] {
  const wins: Win[] = [];
  const seen = new Set<string>();
  for (const aim of aimsWorthTrying(from, step)) {
    const { scene, deeds } = playShot(from, aim);
    if (isWon(scene)) wins.push({ aims: [aim], deeds });
    else if (shots > 1 && canGoOn(scene) && !seen.has(outlineOf(scene))) {
      seen.add(outlineOf(scene));
      for (const rest of sweep(scene, shots - 1, step)) {
        wins.push({ aims: [aim, ...rest.aims], deeds: [...deeds, ...rest.deeds] });
      }
    }
  }
  return wins;
}

/** Whether `deeds` has each of `needed`, as many times as it is listed. */
export function hasAll(deeds: Deed[], needed: Deed[]): boolean {
  const times = (list: Deed[], deed: Deed): number => list.filter((one) => one === deed).length;
  return needed.every((deed) => times(deeds, deed) >= times(needed, deed));
}
