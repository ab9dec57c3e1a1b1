/** One attempt at a level: bodies and bullets, a step at a time. It knows no score and no lives. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { bodiesOf, type Body, massOf } from "./bodies.ts";
import { type Bullet, bulletFrom, fly, type Impact, MUZZLE, type Range } from "./bullet.ts";
import { blastPoint, exposure, hardBlow, landsHard, type Motion, motionsOf } from "./harm.ts";
import { type Physics, startPhysics } from "./physics.ts";
import type { Room } from "./room.ts";
import { areNear } from "./shapes.ts";
import { isLoose, isPerson, type Point } from "../things/things.ts";
import { between, dot, lengthOf, moved, unit } from "./trig.ts";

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
  /** Steps until another thud is told: a falling tower would otherwise tell hundreds. */
  hush: number;
  /** Whether blows and falls spare people, for the editor's "Settle". */
  harmless?: boolean;
  /** Hears what happens. */
  tell(event: SceneEvent): void;
}

/** A scene is judged after this long even if it has not come to rest. */
const PATIENCE = 10 * STEPS_PER_SECOND;
/** One that has trembled for this long is put to rest, so that no replay is costly for ever. */
const LONGEST_STIR = 60 * STEPS_PER_SECOND;

/** A square hit's impulse in N·s, and the most speed it gives: just short of a hard blow. */
const BULLET_IMPULSE = 400;
const BULLET_KICK = 4;
const BLAST_IMPULSE = 1200;
const BLAST_KICK = 14;
const FUSE_STEPS = 8;
const HUSH_STEPS = 6;

export function startScene(room: Room, tell: Scene["tell"] = () => {}): Scene {
  const bodies = bodiesOf(room.level);
  const hero = bodies.find(({ type }) => type === "hero")!;
  const bandits = bodies.filter(({ type }) => type === "bandit").length;
  return { room, bodies, hero, bullets: [], bandits, stirring: true, waited: 0, hush: 0, tell };
}

/** A copy of a scene that holds no world: one at rest, or one that has not taken a step. */
export function copyScene(scene: Scene): Scene {
  const bodies = scene.bodies.map((body) => ({ ...body }));
  return { ...scene, bodies, hero: bodies[scene.bodies.indexOf(scene.hero)], bullets: [] };
}

export function freeScene(scene: Scene): void {
  scene.physics?.free();
  scene.physics = undefined;
}

/** Whether it is time to judge: no bullet flies, and the scene rests or has had its time to. */
export function isSettled({ bullets, stirring, waited }: Scene): boolean {
  return bullets.length === 0 && (!stirring || waited >= PATIENCE);
}

export function fire(scene: Scene, aim: number): Bullet {
  const bullet = bulletFrom(scene.room, scene.hero, aim);
  scene.tell({ type: "fire", aim, bullet });
  scene.bullets.push(bullet);
  scene.waited = 0;
  fly(rangeOf(scene), bullet, MUZZLE / scene.room.level.bulletSpeed);
  return bullet;
}

export function stepScene(scene: Scene): void {
  if (scene.stirring) stepBodies(scene);
  scene.waited++;
  if (scene.bullets.length === 0) return;
  const range = rangeOf(scene);
  for (const bullet of scene.bullets) fly(range, bullet, 1 / STEPS_PER_SECOND);
  scene.bullets = scene.bullets.filter(({ spent }) => !spent);
  scene.waited = 0;
}

function stepBodies(scene: Scene): void {
  const motions = motionsOf(scene.bodies);
  const people = scene.bodies.filter((body) => body.present && isPerson(body) && !scene.harmless);
  const ways = people.map(({ dx, dy }) => ({ x: dx, y: dy }));
  let rests = wake(scene).step();
  tellThud(scene, motions);
  people.forEach((person, index) => {
    const blow = hardBlow(person, ways[index], motions);
    if (blow) kill(scene, person, "blow", person, blow);
    else if (landsHard(person)) kill(scene, person, "fall", person, { x: 0, y: -2 });
  });
  for (const body of scene.bodies) {
    if (body.fuse === 0) continue;
    rests = false;
    if (--body.fuse === 0) explode(scene, body);
  }
  if (!rests && scene.waited < LONGEST_STIR) return;
  freeScene(scene);
  scene.stirring = false;
  for (const body of scene.bodies) {
    body.dx =
      body.dy =
      body.turn =
      body.falling =
        0;
  }
}

function tellThud(scene: Scene, motions: Motion[]): void {
  if (scene.hush-- > 0) return;
  for (const { prop, dx, dy } of motions) {
    const speed = lengthOf(prop.dx - dx, prop.dy - dy) * STEPS_PER_SECOND;
    if (speed < 2) continue;
    scene.hush = HUSH_STEPS;
    return scene.tell({ type: "thud", body: prop, speed });
  }
}

function wake(scene: Scene): Physics {
  scene.stirring = true;
  return scene.physics ??= startPhysics(scene.room, scene.bodies);
}

function rangeOf(scene: Scene): Range {
  return {
    room: scene.room,
    bodies: scene.bodies,
    pierce(person, at, { velocity }): void {
      kill(scene, person, "bullet", at, moved({ x: 0, y: 0 }, unit(velocity), 6));
    },
    strike(impact, bullet): void {
      scene.tell({ type: "impact", impact, bullet });
      const { body, normal, velocity, at } = impact;
      if (body?.type === "barrel") return explode(scene, body);
      if (!body) return;
      const strength = Math.min(BULLET_IMPULSE, BULLET_KICK * massOf(body));
      const impulse = moved({ x: 0, y: 0 }, normal, strength * dot(unit(velocity), normal));
      wake(scene).push(body, impulse, at);
    },
  };
}

/** Whether anything may be resting or leaning on a body. */
export function holdsUp(bodies: Body[], body: Body): boolean {
  return bodies.some((other) =>
    other !== body && other.present && isLoose(other) && areNear(body, other, 0.05) &&
    other.y + other.reachY > body.y - body.reachY + 0.05
  );
}

function kill(scene: Scene, person: Body, by: Cause, at: Point, thrown: Point): void {
  remove(scene, person);
  person.thrown = thrown;
  if (person.type === "bandit") scene.bandits--;
  else scene.victim ??= person;
  scene.tell({ type: "death", body: person, at: { x: at.x, y: at.y }, by });
}

function remove(scene: Scene, body: Body): void {
  scene.physics?.remove(body);
  body.present = false;
  body.fuse = 0;
  scene.stirring ||= holdsUp(scene.bodies, body);
}

function explode(scene: Scene, barrel: Body): void {
  remove(scene, barrel);
  scene.tell({ type: "blast", body: barrel });
  for (const body of scene.bodies) {
    const strength = body.present ? exposure(scene.room, barrel, body) : 0;
    if (strength === 0) continue;
    // From a little under the barrel, so that what stands beside it is lifted as well.
    const at = blastPoint(barrel, body);
    const away = unit(between({ x: barrel.x, y: barrel.y - 0.5 }, at));
    const along = (amount: number): Point => moved({ x: 0, y: 0 }, away, amount);
    if (isPerson(body)) {
      kill(scene, body, "blast", body, along(6 + 8 * strength));
    } else if (body.type === "barrel") {
      body.fuse ||= FUSE_STEPS;
      scene.stirring = true;
    } else {
      const impulse = strength * Math.min(BLAST_IMPULSE, BLAST_KICK * massOf(body));
      wake(scene).push(body, along(impulse), at);
    }
  }
}
