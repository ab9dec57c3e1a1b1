/** One attempt at a level: its bodies and bullets. It knows no score and no lives. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { isBandit, isHero, isLoose } from "../things/kinds.ts";
import type { Point } from "../things/things.ts";
import { bodiesOf, type Body } from "./bodies.ts";
import type { Bullet, Impact } from "./bullet.ts";
import { type Physics, startPhysics } from "./physics.ts";
import type { Room } from "./room.ts";
import { areNear } from "./shapes.ts";

export type SceneEvent =
  | { type: "fire"; aim: number; bullet: Bullet }
  | { type: "impact"; impact: Impact; bullet: Bullet }
  | { type: "death"; body: Body; at: Point; by: Cause }
  | { type: "blast"; body: Body }
  | { type: "thud"; body: Body; speed: number };

export type Cause = "bullet" | "blow" | "blast" | "fall";

export interface Scene {
  room: Room;
  bodies: Body[];
  hero: Body;
  /** Those in flight. */
  bullets: Bullet[];
  /** How many bandits are alive. */
  bandits: number;
  /** The first of the hero and the hostages to have died. */
  victim?: Body;
  /** Whether bodies may be moving. */
  stirring: boolean;
  /** Built when first needed, and freed at rest. */
  physics?: Physics;
  /** Steps since a bullet was last in flight. */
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
  return { room, bodies, hero, bullets: [], bandits, stirring: true, waited: 0, hush: 0, tell };
}

/** Copies a scene that has no physics world: one at rest, or one that has not taken a step. */
export function copyScene(scene: Scene): Scene {
  const bodies = scene.bodies.map((body) => ({ ...body }));
  return { ...scene, bodies, hero: bodies[scene.bodies.indexOf(scene.hero)], bullets: [] };
}

export function freeScene(scene: Scene): void {
  scene.physics?.free();
  scene.physics = undefined;
}

/** Whether the attempt can be decided: no bullet flies, and the scene rests or has had time to. */
export function isSettled({ bullets, stirring, waited }: Scene): boolean {
  return bullets.length === 0 && (!stirring || waited >= PATIENCE);
}

/** Sets the scene moving, and gives its physics world. */
export function wake(scene: Scene): Physics {
  scene.stirring = true;
  return scene.physics ??= startPhysics(scene.room, scene.bodies);
}

/** Whether anything may be resting or leaning on a body. */
export function holdsUp(bodies: Body[], body: Body): boolean {
  return bodies.some((other) =>
    other !== body && other.present && isLoose(other) && areNear(body, other, 0.05) &&
    other.y + other.reachY > body.y - body.reachY + 0.05
  );
}
