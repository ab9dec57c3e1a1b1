/** Contraptions written in a line or two, and a way to watch them work. */
import { roomOf } from "../../game/ricochet/physics/room.ts";
import {
  freeScene,
  isSettled,
  type Scene,
  type SceneEvent,
  startScene,
} from "../../game/ricochet/physics/scene.ts";
import { fire, stepScene } from "../../game/ricochet/physics/step.ts";
import type { Pair } from "../../game/ricochet/things/kind.ts";
import type { Side } from "../../game/ricochet/things/people.ts";
import type { RicochetLevel, Thing } from "../../game/ricochet/things/things.ts";
import { ball, crate, hero, room, wall } from "./ricochet_rooms.ts";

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
): Watched {
  const events: SceneEvent[] = [];
  const scene = startScene(roomOf(level), (event) => events.push(event));
  let steps = 0;
  try {
    for (const aim of [undefined, ...degrees]) {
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
