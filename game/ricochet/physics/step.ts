/** Moves a scene on: a shot, and each step of time. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { kindOf } from "../things/kinds.ts";
import type { Grenade } from "./bodies.ts";
import { type Bullet, bulletFrom, fly, MUZZLE, type Range } from "./bullet.ts";
import { hardBlow, landsHard, type Motion, motionsOf } from "./harm.ts";
import { crush, explode, shoot } from "./reactions.ts";
import { freeScene, type Scene, wake } from "./scene.ts";
import { lengthOf } from "./trig.ts";

/** A scene that has trembled for this long is put to rest, which bounds the cost of a replay. */
const LONGEST_STIR = 60 * STEPS_PER_SECOND;
const HUSH_STEPS = 6;

/** Fires the next round in the gun. */
export function fire(scene: Scene, aim: number): Bullet | Grenade {
  scene.fired++;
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
  const frail = scene.bodies.filter((body) =>
    body.present && !scene.harmless && kindOf(body).whenCrushed !== "unharmed"
  );
  const ways = frail.map(({ dx, dy }) => ({ x: dx, y: dy }));
  let rests = wake(scene).step();
  tellThud(scene, motions);
  frail.forEach((body, index) => {
    const blow = hardBlow(body, ways[index], motions);
    if (blow) crush(scene, body, "blow", blow);
    else if (landsHard(body)) crush(scene, body, "fall", { x: 0, y: -2 });
  });
  for (const body of scene.bodies) {
    if (body.fuse === 0) continue;
    rests = false;
    if (--body.fuse === 0) explode(scene, body);
  }
  if (!rests && scene.waited < LONGEST_STIR) return;
  freeScene(scene);
  scene.stirring = false;
  for (const body of scene.bodies) Object.assign(body, { dx: 0, dy: 0, turn: 0, falling: 0 });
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

function rangeOf(scene: Scene): Range {
  return {
    room: scene.room,
    bodies: scene.bodies,
    pierce: (body, at, { velocity }) => shoot(scene, body, at, velocity),
    strike(impact, bullet): void {
      scene.tell({ type: "impact", impact, bullet });
      const { body, at, velocity, normal } = impact;
      if (body) shoot(scene, body, at, velocity, normal);
    },
  };
}
