/** Moves a scene on: a shot, and each step of time. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { nextRound } from "../things/ammo.ts";
import { isFixture, isHero, isPerson, kindOf } from "../things/kinds.ts";
import { shoulderOf } from "../things/things.ts";
import { type Body, bodyAtRest, GRENADE, type Grenade } from "./bodies.ts";
import {
  enter,
  hasWayCleared,
  isGate,
  isSliding,
  rammedBy,
  stride,
  trip,
  tripTouched,
  unjam,
} from "./gates.ts";
import { cutRope, followTies } from "./ropes.ts";
import { type Bullet, bulletFrom, fly, MUZZLE, type Range } from "./bullet.ts";
import { type Blow, hardBlow, landsHard, type Motion, motionsOf } from "./harm.ts";
import { crush, explode, shoot } from "./reactions.ts";
import { freeScene, type Scene, wake } from "./scene.ts";
import { direction, lengthOf, moved, ORIGIN } from "./trig.ts";

/** A scene that has trembled for this long is put to rest, which bounds the cost of a replay. */
const LONGEST_STIR = 60 * STEPS_PER_SECOND;
const HUSH_STEPS = 6;
/** The share of its speed that a prop keeps as it crashes through glass. */
const THROUGH_GLASS = 0.85;

/** Fires the next round in the gun. */
export function fire(scene: Scene, aim: number): Bullet | Grenade {
  scene.waited = 0;
  if (nextRound(scene.room.level, scene.fired++) === "grenade") return throwGrenade(scene, aim);
  const bullet = bulletFrom(scene.room, scene.hero, aim);
  scene.tell({ type: "fire", aim, bullet });
  scene.bullets.push(bullet);
  fly(rangeOf(scene), bullet, MUZZLE / scene.room.level.bulletSpeed);
  return bullet;
}

function throwGrenade(scene: Scene, aim: number): Grenade {
  const start = shoulderOf(scene.hero);
  const grenade = {
    ...bodyAtRest({ type: "ball", ...start, r: GRENADE.radius }, -1),
    fuse: GRENADE.fuseSeconds * STEPS_PER_SECOND,
    path: [start],
  };
  const physics = wake(scene);
  physics.addGrenade(grenade);
  physics.setVelocity(grenade, moved(ORIGIN, direction(aim / 100), GRENADE.speed));
  scene.grenades.push(grenade);
  scene.tell({ type: "throw", aim, grenade });
  return grenade;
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
  const lobs = motionsOf(scene.grenades);
  const frail = scene.bodies.filter((body) =>
    body.present && !scene.harmless && kindOf(body).whenCrushed !== "unharmed"
  );
  const ways = frail.map(({ dx, dy }) => ({ x: dx, y: dy }));
  let rests = stepEngine(scene);
  followTies(scene);
  tellThud(scene, [...motions, ...lobs]);
  frail.forEach((body, index) => {
    if (!body.present) return;
    const blow = hardBlow(body, ways[index], motions);
    if (blow) takeBlow(scene, body, blow);
    else if (landsHard(body)) crush(scene, body, "fall", { x: 0, y: -2 });
  });
  tripTouched(scene);
  for (const body of [...scene.bodies, ...scene.grenades]) {
    if (body.fuse === 0) continue;
    rests = false;
    if (--body.fuse === 0) explode(scene, body);
  }
  sweepUpGrenades(scene);
  unjam(scene, (gate) => hasWayCleared(scene, gate));
  rests &&= !scene.bodies.some(isSliding);
  if (!rests && scene.waited < LONGEST_STIR) return;
  freeScene(scene);
  scene.stirring = false;
  for (const body of scene.bodies) Object.assign(body, { dx: 0, dy: 0, turn: 0, falling: 0 });
}

/** Moves the bodies and the gates. Returns whether they have come to rest. */
function stepEngine(scene: Scene): boolean {
  for (const body of scene.bodies) if (isGate(body)) body.dx = body.dy = 0;
  const gates = scene.bodies.filter(isSliding);
  if (gates.length === 0) return wake(scene).step();
  wake(scene).step((now) => {
    for (const gate of gates.filter(isSliding)) {
      const caught = stride(scene, gate, now);
      if (!caught) continue;
      const crushes = isPerson(caught) && !isHero(caught) && !scene.harmless;
      if (crushes) crush(scene, caught, "blow", { x: 0, y: -2 });
      else enter(scene, gate, "jammed");
    }
  });
  for (const gate of gates) {
    // One that has jammed may do so again and again, which must not put off the decision for ever.
    if (!gate.track.jam) scene.waited = 0;
    const velocity = moved(ORIGIN, { x: gate.dx, y: gate.dy }, STEPS_PER_SECOND);
    for (const body of rammedBy(scene, gate)) {
      if (body.type === "switch") trip(scene, body);
      else crush(scene, body, "blow", velocity);
    }
  }
  return false;
}

function takeBlow(scene: Scene, body: Body, { motion: { prop, dx, dy }, velocity }: Blow): void {
  crush(scene, body, "blow", velocity);
  if (!isFixture(body)) return;
  // The engine has already stopped the prop against the glass.
  wake(scene).setVelocity(prop, moved(ORIGIN, { x: dx, y: dy }, STEPS_PER_SECOND * THROUGH_GLASS));
}

function sweepUpGrenades(scene: Scene): void {
  if (scene.grenades.length === 0) return;
  for (const { present, path, x, y } of scene.grenades) if (!present) path.push({ x, y });
  scene.grenades = scene.grenades.filter(({ present }) => present);
  scene.waited = 0;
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
      if (body && !body.shield) shoot(scene, body, at, velocity, normal);
    },
    ropes: scene.ropes,
    cut: (rope, at) => cutRope(scene, rope, at),
    pass(entry, exit, bullet): void {
      scene.tell({ type: "portal", entry, exit, at: bullet.path.at(-2)!, bullet });
    },
  };
}
