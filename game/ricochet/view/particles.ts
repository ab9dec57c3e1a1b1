/** Sparks, smoke, splinters and floating points. */
import { GRAVITY } from "../physics/bodies.ts";
import type { Point } from "../things/things.ts";
import {
  box,
  FULL_CIRCLE,
  letter,
  oval,
  paint,
  type Pen,
  placed,
  stroke,
  through,
} from "./art/pen.ts";
import { burst } from "./art/props.ts";

export interface Particle extends Point {
  look: "spark" | "puff" | "chip" | "flash" | "ring" | "words";
  colour: string;
  size: number;
  /** Seconds. */
  life: number;
  age: number;
  velocity: Point;
  text?: string;
}

export type ParticleKind = Pick<Particle, "look" | "colour" | "size" | "life" | "text">;

/** `count` particles flung from a point at up to `speed`, on top of a shared `drift`. */
export function spray(
  kind: ParticleKind,
  { x, y }: Point,
  count = 1,
  speed = 0,
  drift: Point = { x: 0, y: 0 },
): Particle[] {
  return Array.from({ length: count }, () => {
    const [angle, pace] = [Math.random() * FULL_CIRCLE, speed * (0.3 + Math.random() * 0.7)];
    const velocity = { x: drift.x + Math.cos(angle) * pace, y: drift.y + Math.sin(angle) * pace };
    const life = kind.life * (count > 1 ? 0.6 + Math.random() * 0.4 : 1);
    return { ...kind, x, y, velocity, life, age: 0 };
  });
}

/** Moves them on, and gives those that are left. */
export function ageParticles(particles: Particle[], seconds: number): Particle[] {
  for (const particle of particles) {
    const { velocity, look } = particle;
    particle.age += seconds;
    particle.x += velocity.x * seconds;
    particle.y += velocity.y * seconds;
    if (look === "chip" || look === "spark") velocity.y -= GRAVITY * 1.5 * seconds;
    if (look !== "puff") continue;
    const drag = Math.exp(-4 * seconds);
    particle.velocity = { x: velocity.x * drag, y: velocity.y * drag + 2 * seconds };
  }
  return particles.filter(({ age, life }) => age < life);
}

export function drawParticles(pen: Pen, particles: Particle[]): void {
  for (const particle of particles) {
    const done = particle.age / particle.life;
    pen.globalAlpha = Math.min(1, (1 - done) * (particle.look === "puff" ? 1.2 : 3));
    drawParticle(pen, particle, done);
  }
  pen.globalAlpha = 1;
}

function drawParticle(pen: Pen, particle: Particle, done: number): void {
  const { x, y, velocity, size, colour } = particle;
  switch (particle.look) {
    case "spark":
      through(pen, x, y, x - velocity.x * 0.035, y - velocity.y * 0.035);
      return stroke(pen, colour, size);
    case "puff":
      oval(pen, x, y, size * (0.5 + done));
      return paint(pen, colour, 0);
    case "ring":
      oval(pen, x, y, size * Math.sqrt(done));
      return stroke(pen, colour, 0.3 * (1 - done));
    case "words":
      return letter(pen, particle.text ?? "", particle, size, colour);
    case "chip":
      return placed(pen, particle, particle.age * velocity.x * 3, () => {
        box(pen, 0, 0, size, size * 0.35);
        paint(pen, colour, 0.025);
      });
    case "flash":
      return placed(pen, particle, x, () => {
        burst(pen, size * (0.6 + 0.4 * Math.sqrt(done)), 9);
        paint(pen, colour, 0);
        burst(pen, size * 0.55 * (1 - done), 7);
        paint(pen, "#fffbe8", 0);
      });
  }
}
