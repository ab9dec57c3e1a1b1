/** One first shot played out in full, for the editor. */
import type { Search } from "../../core/search.ts";
import { copyScene, freeScene, type Scene } from "../physics/scene.ts";
import { fire, stepScene } from "../physics/step.ts";
import { isBandit } from "../things/kinds.ts";
import type { Point, RicochetLevel } from "../things/things.ts";
import { isWon, oneRun, openingOf, playOut } from "./trial.ts";

export interface Preview {
  /** A bullet's impacts and portals and, if it falls, points on its arcs; or a grenade's way. */
  path: Point[];
  /** The places in `path` of the portal exits. No line leads to these: the bullet jumped. */
  exits: number[];
  /** Who and what is gone at the end, cut ropes too, as places in the level's `objects`. */
  gone: number[];
  /** The switches that are tripped, likewise. */
  tripped: number[];
  /** Where each thing that has gone a noticeable way ends up. */
  moved: (Point & { index: number; angle: number })[];
  /** Where barrels and the grenade blow up. */
  blasts: Point[];
  outcome: "wins" | "fails" | "goesOn";
  /** How many bandits are left. */
  bandits: number;
}

export function* preview(level: RicochetLevel, aim: number): Search<Preview> {
  const opening = yield* openingOf(level, oneRun());
  const scene = copyScene(opening);
  const blasts: Point[] = [];
  scene.tell = (event) => event.type === "blast" && blasts.push(pointOf(event.body));
  try {
    const flight = yield* flightOf(scene, aim);
    const { bodies, ropes, victim, bandits } = yield* playOut(scene, oneRun());
    const gone = [
      ...bodies.filter(({ present }) => !present),
      ...ropes.filter(({ cut }) => cut !== undefined),
    ];
    const moved = bodies.filter(({ present, x, y, angle }, at) => {
      const from = opening.bodies[at];
      const far = Math.abs(x - from.x) + Math.abs(y - from.y) + Math.abs(angle - from.angle) / 60;
      return present && far > 0.25;
    });
    return {
      ...flight,
      gone: gone.map(({ index }) => index),
      tripped: bodies.filter(({ tripped }) => tripped).map(({ index }) => index),
      moved: moved.map(({ index, x, y, angle }) => ({ index, x, y, angle })),
      blasts,
      outcome: victim ? "fails" : isWon(scene) && level.objects.some(isBandit) ? "wins" : "goesOn",
      bandits,
    };
  } finally {
    freeScene(scene);
  }
}

/** Fires, and follows the round until it is spent. */
function* flightOf(scene: Scene, aim: number): Search<Pick<Preview, "path" | "exits">> {
  const { bulletGravity, bounces } = scene.room.level;
  const round = fire(scene, aim);
  const isFlying = (): boolean => scene.bullets.length + scene.grenades.length > 0;
  const jumps = "exits" in round ? round.exits : [];
  const path: Point[] = [];
  const exits: number[] = [];
  for (let copied = 0, steps = 0; steps === 0 || isFlying(); steps++) {
    stepScene(scene);
    for (; copied < round.path.length; copied++) {
      if (jumps.includes(copied)) exits.push(path.length);
      path.push(round.path[copied]);
    }
    if (isFlying() && (bulletGravity || !("exits" in round))) path.push(pointOf(round));
    if (steps % 8 === 0) yield Math.min(1, copied / (bounces + 1));
  }
  return { path, exits };
}

function pointOf({ x, y }: Point): Point {
  return { x, y };
}
