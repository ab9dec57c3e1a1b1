/** One attempt at a level: its bodies and bullets. It knows no score and no lives. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { isBandit, isHero, isLoose } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import { bodiesOf, type Body, type Grenade } from "./bodies.ts";
import type { Bullet, Impact } from "./bullet.ts";
import { type Physics, startPhysics } from "./physics.ts";
import type { Portal } from "./portals.ts";
import { type Pin, pinsOf, type Rope, ropesOf } from "./ties.ts";
import type { Room } from "./room.ts";
import { areNear } from "./shapes.ts";

export type SceneEvent =
  | { type: "fire"; aim: number; bullet: Bullet }
  /** A grenade leaves the hero's hand, in place of `fire`. */
  | { type: "throw"; aim: number; grenade: Grenade }
  /** On a shield, `impact.surface` is `bandit`. */
  | { type: "impact"; impact: Impact; bullet: Bullet }
  /** A bullet goes in at `at`, on the rim of `entry`, and comes out of the centre of `exit`. */
  | { type: "portal"; entry: Portal; exit: Portal; at: Point; bullet: Bullet }
  /** A bullet cuts a rope, or what one end was tied to is gone. */
  | { type: "cut"; rope: Rope; at: Point }
  /** Glass breaks. Its pieces fly off at about `velocity`. */
  | { type: "shatter"; body: Body; at: Point; velocity: Point }
  | { type: "trip"; body: Body }
  /** A gate sets off or stops: `body.track.state` is now `state`. */
  | { type: "gate"; body: Body; state: "sliding" | "jammed" | "arrived" }
  | { type: "death"; body: Body; at: Point; by: Cause }
  /** Of a barrel or a grenade. */
  | { type: "blast"; body: Body }
  /** Of a prop or a grenade. */
  | { type: "thud"; body: Body; speed: number };

export type Cause = "bullet" | "blow" | "blast" | "fall";

export interface Scene {
  room: Room;
  bodies: Body[];
  hero: Body;
  /** Those in flight. */
  bullets: Bullet[];
  /** Those that have yet to blow up. */
  grenades: Grenade[];
  ropes: Rope[];
  pins: Pin[];
  /** Rounds fired so far: `nextRound(level, fired)` is the one in the gun. */
  fired: number;
  /** How many bandits are alive. */
  bandits: number;
  /** The first of the hero and the hostages to have died. */
  victim?: Body;
  /** Whether bodies may be moving. */
  stirring: boolean;
  /** Built when first needed, and freed at rest. */
  physics?: Physics;
  /** Steps since a bullet flew, a grenade was live or a gate slid freely. */
  waited: number;
  /** Steps before the next impact sound. A falling tower would otherwise make hundreds. */
  hush: number;
  /** Whether blows and falls spare people, for the editor's "Settle". */
  harmless?: boolean;
  /** Called with each event as it happens. */
  tell(event: SceneEvent): void;
}

/** An attempt is decided after this long even if the scene has not come to rest. */
const PATIENCE = 10 * STEPS_PER_SECOND;

export function startScene(room: Room, tell: Scene["tell"] = () => {}): Scene {
  const bodies = bodiesOf(room.level);
  const hero = bodies.find(isHero)!;
  const bandits = bodies.filter(isBandit).length;
  return {
    room,
    bodies,
    hero,
    bullets: [],
    grenades: [],
    ropes: ropesOf(room.level.objects),
    pins: pinsOf(room.level.objects),
    fired: 0,
    bandits,
    stirring: true,
    waited: 0,
    hush: 0,
    tell,
  };
}

/** Copies a scene that has no physics world: one at rest, or one that has not taken a step. */
export function copyScene(scene: Scene): Scene {
  const bodies = scene.bodies.map((body) => ({ ...body }));
  return {
    ...scene,
    bodies,
    hero: bodies[scene.bodies.indexOf(scene.hero)],
    bullets: [],
    grenades: [],
    ropes: scene.ropes.map((rope) => ({ ...rope })),
    pins: scene.pins.map((pin) => ({ ...pin })),
  };
}

export function freeScene(scene: Scene): void {
  scene.physics?.free();
  scene.physics = undefined;
}

/** Whether the attempt can be decided: no round is live, and the scene rests or has had time to. */
export function isSettled({ bullets, grenades, stirring, waited }: Scene): boolean {
  return bullets.length + grenades.length === 0 && (!stirring || waited >= PATIENCE);
}

/** Sets the scene moving, and gives its physics world. */
export function wake(scene: Scene): Physics {
  scene.stirring = true;
  return scene.physics ??= startPhysics(scene.room, scene.bodies, [...scene.ropes, ...scene.pins]);
}

/** Whether anything may be resting or leaning on a body. */
export function holdsUp(bodies: Body[], body: Body): boolean {
  return bodies.some((other) =>
    other !== body && other.present && isLoose(other) && areNear(body, other, 0.05) &&
    other.y + other.reachY > body.y - body.reachY + 0.05
  );
}
