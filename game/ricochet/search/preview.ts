/** One first shot played out in full, for the editor. */
import type { Search } from "../../core/search.ts";
import { copyScene, freeScene } from "../physics/scene.ts";
import { fire, stepScene } from "../physics/step.ts";
import { isBandit } from "../things/kinds.ts";
import type { Point, RicochetLevel } from "../things/things.ts";
import { isWon, oneRun, openingOf, playOut } from "./trial.ts";

export interface Preview {
  /** The bullet's impacts and, if it falls, points on its arcs. */
  path: Point[];
  /** Who and what is gone at the end, as places in the level's `objects`. */
  gone: number[];
  outcome: "wins" | "fails" | "goesOn";
  /** How many bandits are left. */
  bandits: number;
}

export function* preview(level: RicochetLevel, aim: number): Search<Preview> {
  const scene = copyScene(yield* openingOf(level, oneRun()));
  const hasBandit = level.objects.some(isBandit);
  const path: Point[] = [];
  try {
    const bullet = fire(scene, aim);
    for (let copied = 0, steps = 0; steps === 0 || scene.bullets.length > 0; steps++) {
      stepScene(scene);
      path.push(...bullet.path.slice(copied));
      copied = bullet.path.length;
      if (level.bulletGravity && "spent" in bullet && !bullet.spent) {
        path.push({ x: bullet.x, y: bullet.y });
      }
      if (steps % 8 === 0) yield copied / (level.bounces + 1);
    }
    yield* playOut(scene, oneRun());
  } finally {
    freeScene(scene);
  }
  return {
    path,
    gone: scene.bodies.filter(({ present }) => !present).map(({ index }) => index),
    outcome: scene.victim ? "fails" : isWon(scene) && hasBandit ? "wins" : "goesOn",
    bandits: scene.bandits,
  };
}
