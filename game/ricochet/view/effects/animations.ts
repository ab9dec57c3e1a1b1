/** What moves on screen but is not in the state: streaks, particles and the fallen. */
import { clamp } from "../../../core/clamp.ts";
import { STEPS_PER_SECOND, stepsBy } from "../../../core/clock.ts";
import { createEffects, drawEffects, type Effects } from "../../../ui/canvas/effects.ts";
import { prefersReducedMotion } from "../../../ui/canvas/stage.ts";
import { type Body, isMoving } from "../../physics/bodies.ts";
import type { Scene } from "../../physics/scene.ts";
import type { Shape } from "../../physics/shapes.ts";
import type { RicochetEvent, RicochetState } from "../../rules.ts";
import { type Art, drawShapes, facingOf } from "../art/figures.ts";
import type { Pen } from "../art/pen.ts";
import { LOOKS } from "../looks.ts";
import { particlesOf } from "./event_particles.ts";
import type { Particle } from "./particles.ts";
import { drawRagdoll, type Ragdoll, ragdollOf, tumble } from "./ragdoll.ts";
import { drawLastPath, drawStreak, followBullet, type Tracer, tracerOf } from "./tracers.ts";

export interface Animations {
  tracers: Tracer[];
  lastShot?: Tracer;
  particles: Effects<Particle>;
  fallen: Ragdoll[];
  /** The particles' clock, in milliseconds. It stops for a pause. */
  elapsed: number;
}

const MOST_PARTICLES = 70;
/** Seconds in which any fall ends. */
const WHOLE_FALL = 8;

/** The state may be in mid-game, as after a seek or a reload. */
export function startAnimations({ scene }: RicochetState, aim: number): Animations {
  const tracers = scene.bullets.map(tracerOf);
  const dead = scene.bodies.filter(({ present }) => !present);
  const fallen = dead.flatMap((body) => fall(scene, body, aim, WHOLE_FALL));
  return { tracers, lastShot: tracers.at(-1), particles: createEffects(), fallen, elapsed: 0 };
}

/** The ragdoll of a person who died `seconds` ago. Other things leave none. */
function fall(scene: Scene, body: Body, aim: number, seconds: number): Ragdoll[] {
  const look = LOOKS[body.type];
  if (look.layer !== "people") return [];
  const doll = ragdollOf(body, look.costume, facingOf(body, { hero: scene.hero, aim }));
  tumble(doll, scene, seconds);
  return [doll];
}

export function animateEvent(
  animations: Animations,
  event: RicochetEvent,
  { scene }: RicochetState,
  aim: number,
): void {
  const { particles, tracers, fallen } = animations;
  if (event.type === "retry") {
    tracers.length = fallen.length = 0;
    particles.playing.clear();
  } else if (event.type === "fire") {
    tracers.push(animations.lastShot = tracerOf(event.bullet));
  } else if (event.type === "death") {
    fallen.push(...fall(scene, event.body, aim, prefersReducedMotion() ? WHOLE_FALL : 0));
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
  animations.tracers = animations.tracers.filter((tracer) =>
    followBullet(tracer, level.bulletGravity, seconds)
  );
  const sparkling = animations.particles.advance(animations.elapsed += seconds * 1000);
  const tumbling = animations.fallen.filter((doll) => tumble(doll, scene, seconds));
  return sparkling || animations.tracers.length + tumbling.length > 0;
}

/** Draws all but the scenery. `now` is the play time with its fraction; `pixel` is in metres. */
export function drawAction(
  pen: Pen,
  { lastShot, fallen, tracers, particles }: Animations,
  { scene, time }: RicochetState,
  { now, aim, pixel, art }: { now: number; aim: number; pixel: number; art: Art },
): void {
  // The picture runs one step behind the state, so that it can lie between two known steps.
  const lag = clamp(stepsBy(time) + 1 - now * STEPS_PER_SECOND / 1000, 0, 2);
  if (lastShot) drawLastPath(pen, lastShot, pixel);
  for (const doll of fallen) drawRagdoll(pen, doll);
  const shapes = scene.bodies.filter(({ present }) => present).map((body) => setBack(body, lag));
  drawShapes(pen, shapes, { hero: scene.hero, aim, alarm: scene.bullets.length > 0 }, art);
  for (const tracer of tracers) drawStreak(pen, tracer, lag, pixel);
  drawEffects(pen, particles, undefined);
}

function setBack(body: Body, steps: number): Shape {
  if (!isMoving(body)) return body;
  const { x, y, angle, dx, dy, turn } = body;
  return { ...body, x: x - dx * steps, y: y - dy * steps, angle: angle - turn * steps };
}
