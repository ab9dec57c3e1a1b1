/** What moves on screen but is not in the state: streaks, particles, cut ropes and the fallen. */
import { createEffects, type Effects } from "../../../ui/canvas/effects.ts";
import { prefersReducedMotion } from "../../../ui/canvas/stage.ts";
import type { Body } from "../../physics/bodies.ts";
import type { Scene } from "../../physics/scene.ts";
import type { Rope } from "../../physics/ties.ts";
import type { RicochetEvent, RicochetState } from "../../rules.ts";
import { facingOf, type Stance, stanceOf } from "../art/actors.ts";
import { LOOKS } from "../looks.ts";
import { particlesOf } from "./event_particles.ts";
import { dangle, type LooseEnd, looseEndsOf } from "./loose_ends.ts";
import type { Particle } from "./particles.ts";
import { type Ragdoll, ragdollOf, tumble } from "./ragdoll.ts";
import { followBullet, followGrenade, type Tracer, tracerOf, type Trail } from "./tracers.ts";

export interface Animations {
  /** As the level starts. */
  stance: Stance;
  tracers: Tracer[];
  lastShot?: Tracer | Trail;
  particles: Effects<Particle>;
  fallen: Ragdoll[];
  looseEnds: LooseEnd[];
  /** The particles' clock, in milliseconds. It stops for a pause. */
  elapsed: number;
  /** Metres to a pixel in the last frame. Sprites are no use while this changes. */
  pixel?: number;
  /** The aim in the last frame, and for how many frames it had stayed so. */
  held?: { aim: number; frames: number };
}

const MOST_PARTICLES = 70;
/** Seconds in which any fall ends. */
const WHOLE_FALL = 8;

/** The state may be in mid-game, as after a seek or a reload. */
export function startAnimations({ scene, level }: RicochetState, aim: number): Animations {
  const tracers = scene.bullets.map(tracerOf);
  const dead = scene.bodies.filter(({ present }) => !present);
  const severed = scene.ropes.filter(({ cut }) => cut !== undefined);
  return {
    stance: stanceOf(level),
    tracers,
    lastShot: tracers.at(-1),
    particles: createEffects(),
    fallen: dead.flatMap((body) => fall(scene, body, aim, WHOLE_FALL)),
    looseEnds: severed.flatMap((rope) => part(scene, rope, WHOLE_FALL)),
    elapsed: 0,
  };
}

/** The ragdoll of a person who died `seconds` ago. Other things leave none. */
function fall(scene: Scene, body: Body, aim: number, seconds: number): Ragdoll[] {
  if (LOOKS[body.type].layer !== "people") return [];
  const doll = ragdollOf(body, facingOf(body, { hero: scene.hero, aim }));
  tumble(doll, scene, seconds);
  return [doll];
}

/** The pieces of a rope that was cut `seconds` ago. */
function part(scene: Scene, rope: Rope, seconds: number): LooseEnd[] {
  const ends = looseEndsOf(rope);
  for (const end of ends) dangle(end, scene, seconds);
  return ends;
}

export function animateEvent(
  animations: Animations,
  event: RicochetEvent,
  { scene }: RicochetState,
  aim: number,
): void {
  const { particles, tracers, fallen, looseEnds } = animations;
  const skipped = (): number => prefersReducedMotion() ? WHOLE_FALL : 0;
  if (event.type === "retry") {
    tracers.length = fallen.length = looseEnds.length = 0;
    particles.playing.clear();
  } else if (event.type === "fire") {
    tracers.push(animations.lastShot = tracerOf(event.bullet));
  } else if (event.type === "throw") {
    animations.lastShot = { grenade: event.grenade, points: [event.grenade.path[0]] };
  } else if (event.type === "death") {
    fallen.push(...fall(scene, event.body, aim, skipped()));
  } else if (event.type === "cut") {
    looseEnds.push(...part(scene, event.rope, skipped()));
  }
  const crowded = particles.playing.size >= MOST_PARTICLES;
  for (const particle of particlesOf(event)) {
    if (!crowded || particle.essential || particle.form === "flash") particles.add(particle);
  }
}

/** Returns whether anything still moves. */
export function advanceAnimations(
  animations: Animations,
  { scene, level }: RicochetState,
  seconds: number,
): boolean {
  const { lastShot, fallen, looseEnds } = animations;
  animations.tracers = animations.tracers.filter((tracer) =>
    followBullet(tracer, level.bulletGravity, seconds)
  );
  if (lastShot && "grenade" in lastShot) followGrenade(lastShot);
  const sparkling = animations.particles.advance(animations.elapsed += seconds * 1000);
  const tumbling = fallen.filter((doll) => tumble(doll, scene, seconds));
  const swinging = looseEnds.filter((end) => dangle(end, scene, seconds));
  return sparkling || animations.tracers.length + tumbling.length + swinging.length > 0;
}
