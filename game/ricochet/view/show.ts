/** What is on screen beyond the state: streaks, sparks and the fallen. No rule reads it. */
import { clamp } from "../../core/clamp.ts";
import { STEPS_PER_SECOND, stepsBy } from "../../core/clock.ts";
import { prefersReducedMotion } from "../../ui/canvas/stage.ts";
import { type Body, isMoving } from "../physics/bodies.ts";
import type { RicochetEvent, RicochetState } from "../rules.ts";
import type { Shape } from "../physics/shapes.ts";
import { isPerson } from "../things/things.ts";
import { particlesOf } from "./effects.ts";
import { drawFigures, facingOf } from "./art/figures.ts";
import { ageParticles, drawParticles, type Particle } from "./particles.ts";
import type { Pen } from "./art/pen.ts";
import { drawRagdoll, type Ragdoll, ragdollOf, tumble } from "./art/ragdoll.ts";
import { drawLastPath, drawStreak, followBullet, type Tracer, tracerOf } from "./tracers.ts";

export interface Show {
  tracers: Tracer[];
  lastShot?: Tracer;
  particles: Particle[];
  fallen: Ragdoll[];
}

const MOST_PARTICLES = 70;
/** Long enough for any fall to end. */
const WHOLE_FALL = 8;

/** For a state that may be in mid-game, as after a seek or a reload. */
export function showOf({ scene }: RicochetState, aim: number): Show {
  const show: Show = { tracers: scene.bullets.map(tracerOf), particles: [], fallen: [] };
  show.lastShot = show.tracers.at(-1);
  for (const body of scene.bodies.filter((body) => !body.present && isPerson(body))) {
    const doll = ragdollOf(body, facingOf(body, { hero: scene.hero, aim }));
    tumble(doll, scene, WHOLE_FALL);
    show.fallen.push(doll);
  }
  return show;
}

export function showEvent(
  show: Show,
  event: RicochetEvent,
  { scene }: RicochetState,
  aim: number,
): void {
  const calm = prefersReducedMotion();
  if (event.type === "retry") Object.assign(show, { tracers: [], particles: [], fallen: [] });
  if (event.type === "fire") show.tracers.push(show.lastShot = tracerOf(event.bullet));
  if (event.type === "death") {
    const doll = ragdollOf(event.body, facingOf(event.body, { hero: scene.hero, aim }));
    if (calm) tumble(doll, scene, WHOLE_FALL);
    show.fallen.push(doll);
  }
  const crowded = show.particles.length >= MOST_PARTICLES;
  for (const particle of particlesOf(event)) {
    if (crowded && particle.look !== "flash" && particle.look !== "words") continue;
    if (!calm) show.particles.push(particle);
    else if (particle.look === "words") {
      show.particles.push({ ...particle, velocity: { x: 0, y: 0 } });
    }
  }
}

/** Returns whether anything in it still moves. */
export function advanceShow(show: Show, { scene, level }: RicochetState, seconds: number): boolean {
  show.tracers = show.tracers.filter((tracer) =>
    followBullet(tracer, level.bulletGravity, seconds)
  );
  show.particles = ageParticles(show.particles, seconds);
  const tumbling = show.fallen.filter((doll) => tumble(doll, scene, seconds));
  return show.tracers.length + show.particles.length + tumbling.length > 0;
}

/** `now` is the play time with its fraction; `pixel` is a CSS pixel in metres. */
export function drawShow(
  pen: Pen,
  show: Show,
  { scene, time }: RicochetState,
  { now, aim, pixel }: { now: number; aim: number; pixel: number },
): void {
  // The picture runs one step behind the state, so that it can lie between two known steps.
  const lag = clamp(stepsBy(time) + 1 - now * STEPS_PER_SECOND / 1000, 0, 2);
  if (show.lastShot) drawLastPath(pen, show.lastShot, pixel);
  for (const doll of show.fallen) drawRagdoll(pen, doll);
  const shapes = scene.bodies.filter(({ present }) => present).map((body) => setBack(body, lag));
  drawFigures(pen, shapes, { hero: scene.hero, aim, alarm: scene.bullets.length > 0 });
  for (const tracer of show.tracers) drawStreak(pen, tracer, lag, pixel);
  drawParticles(pen, show.particles);
}

function setBack(body: Body, steps: number): Shape {
  if (!isMoving(body)) return body;
  const { x, y, angle, dx, dy, turn } = body;
  return { ...body, x: x - dx * steps, y: y - dy * steps, angle: angle - turn * steps };
}
