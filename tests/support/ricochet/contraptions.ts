/** Contraptions written in a line or two, and a way to watch them work. */
import { randomBelow, seededRandom } from "../../../game/core/random.ts";
import { roomOf } from "../../../game/ricochet/physics/room.ts";
import {
  freeScene,
  isSettled,
  type Scene,
  type SceneEvent,
  startScene,
} from "../../../game/ricochet/physics/scene.ts";
import { fire, stepScene } from "../../../game/ricochet/physics/step.ts";
import type { Pair } from "../../../game/ricochet/things/kind.ts";
import type { Side } from "../../../game/ricochet/things/people.ts";
import type { RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";
import { ball, bandit, barrel, crate, hero, room, wall } from "./rooms.ts";

export const pin = (x: number, y: number): Thing => ({ type: "pin", x, y });
export const rope = (x: number, y: number, ...to: Pair): Thing => ({ type: "rope", x, y, to });
export const button = (x: number, y: number, channel = 1): Thing => ({
  type: "switch",
  x,
  y,
  channel,
});
export const shielded = (x: number, shield: Side, y = 0.9): Thing => ({
  type: "bandit",
  x,
  y,
  shield,
});

export function glass(x: number, y: number, w: number, h: number, angle = 0): Thing {
  return { type: "glass", x, y, w, h, angle };
}

export function sandbag(x: number, y: number, w: number, h: number): Thing {
  return { type: "sandbag", x, y, w, h, angle: 0 };
}

export function gate(
  x: number,
  y: number,
  w: number,
  h: number,
  slide: Pair,
  channel = 1,
  angle = 0,
): Thing {
  return { type: "gate", x, y, w, h, angle, channel, slide };
}

export function portal(x: number, y: number, angle = 0, channel = 1): Thing {
  return { type: "portal", x, y, angle, channel };
}

export function workshop(objects: Thing[], fields: Partial<RicochetLevel> = {}): RicochetLevel {
  return room(objects, { format: 2, bounces: 1, ...fields });
}

/** A shot straight ahead goes by portal to the rope. The ball trips the switch, and the crate drops. */
export const CHAIN_REACTION = workshop([
  hero(2),
  portal(6, 1.4),
  wall(8, 6, 0.5, 12),
  portal(10, 10),
  rope(13, 12, 13, 8.5),
  ball(13, 8),
  button(13, 0.3),
  gate(20, 6, 2, 0.3, [3, 0]),
  crate(20, 6.65),
  shielded(20, "left"),
]);

export interface Watched {
  scene: Scene;
  events: SceneEvent[];
  /** From the last shot until the attempt could be decided. */
  seconds: number;
}

/** Lets a level settle, then fires at each angle in turn and lets it settle again. */
export function watch(
  level: RicochetLevel,
  degrees: number[],
  eachStep: (scene: Scene) => void = () => {},
  settlesFirst = true,
): Watched {
  const events: SceneEvent[] = [];
  const scene = startScene(roomOf(level), (event) => events.push(event));
  let steps = 0;
  try {
    for (const aim of settlesFirst ? [undefined, ...degrees] : degrees) {
      if (aim !== undefined) fire(scene, Math.round(aim * 100));
      for (steps = 0; !isSettled(scene); steps++) {
        stepScene(scene);
        eachStep(scene);
      }
    }
  } finally {
    freeScene(scene);
  }
  return { scene, events, seconds: steps / 60 };
}

/** Numbers from a seed, to the centimetre. */
export function dice(seed: number): (min: number, max: number) => number {
  const random = seededRandom(seed, 11);
  return (min, max) => min + randomBelow(random, Math.round((max - min) * 100) + 1) / 100;
}

/** One of every contraption, each in balance, at seeded places and sizes. */
export function contraptionRoom(seed: number): RicochetLevel {
  const roll = dice(seed);
  const [radius, bob, arm, deck] = [roll(0.3, 1), roll(2, 6), roll(1, 2), roll(5, 9)];
  return workshop([
    hero(2),
    rope(7, roll(9, 17), 7, bob + radius),
    ball(7, bob, radius),
    crate(12, 2, 5, 0.25),
    pin(12, 2),
    crate(12 - arm, 2.425, 0.6, 0.6),
    crate(12 + arm, 2.425, 0.6, 0.6),
    crate(12, 12, 4, 0.25),
    pin(10.1, 12),
    rope(13.9, 12, roll(10, 14), 16),
    glass(17, deck, 2, 0.1),
    barrel(17, deck + 0.65),
    button(roll(15, 18), 0.3),
    gate(21, 0.15, 3, 0.3, [0, roll(2, 12)]),
    crate(21, 0.8),
    gate(21, deck + 4, 2, 0.3, [roll(2, 4), 0], 2),
    ball(21, deck + 4.65),
    button(roll(4, 5), roll(3, 8), 2),
    sandbag(25, 0.5, 1, 1),
    shielded(27, "left"),
    bandit(30),
    portal(4.5, roll(1, 2), 0),
    portal(roll(24, 30), roll(4, 15), roll(0, 360)),
  ], {
    bounces: 8,
    bulletGravity: seed % 4 === 0,
    ammo: ["bullet", "grenade", "bullet", "bullet"],
    bullets: 4,
  });
}
