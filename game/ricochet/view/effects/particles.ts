/** Sparks, smoke, splinters and floating points. Each is an effect that draws itself. */
import type { Effect } from "../../../ui/canvas/effects.ts";
import type { SpriteCache } from "../../../ui/canvas/sprites.ts";
import { GRAVITY } from "../../physics/bodies.ts";
import { moved, ORIGIN } from "../../physics/trig.ts";
import type { Point } from "../../things/things.ts";
import {
  box,
  FULL_CIRCLE,
  oval,
  paint,
  type Pen,
  placed,
  polygon,
  stroke,
  through,
} from "../art/pen.ts";
import { burst } from "../art/things/props.ts";
import { stampWords } from "../art/words.ts";

export interface ParticleStyle {
  form: "spark" | "puff" | "chip" | "shard" | "flash" | "ring" | "words";
  colour: string;
  size: number;
  seconds: number;
  text?: string;
}

export interface Particle extends Effect<SpriteCache> {
  form: ParticleStyle["form"];
}

export const SPLINTER: ParticleStyle = {
  form: "chip",
  colour: "#f0bf6b",
  size: 0.26,
  seconds: 0.6,
};

const FALL = GRAVITY * 1.5;
/** Smoke loses this share of its speed a second, and ends up rising at `RISE` m/s. */
const DRAG = 4;
const RISE = 0.5;

/** `count` particles flung from a point at up to `speed`, on top of a shared `drift`. */
export function spray(
  style: ParticleStyle,
  { x, y }: Point,
  count = 1,
  speed = 0,
  drift = ORIGIN,
): Particle[] {
  return Array.from({ length: count }, () => {
    const [angle, pace] = [Math.random() * FULL_CIRCLE, speed * (0.3 + Math.random() * 0.7)];
    const velocity = moved(drift, { x: Math.cos(angle), y: Math.sin(angle) }, pace);
    const seconds = style.seconds * (count > 1 ? 0.6 + Math.random() * 0.4 : 1);
    return {
      form: style.form,
      ms: seconds * 1000,
      essential: style.form === "words",
      draw: (pen, sprites, done, calm) =>
        drawParticle(pen, sprites, style, { x, y }, velocity, calm ? 0 : done * seconds, done),
    };
  });
}

function placeAfter({ form }: ParticleStyle, from: Point, velocity: Point, age: number): Point {
  if (form === "puff") {
    const coasted = (1 - Math.exp(-DRAG * age)) / DRAG;
    return moved(moved(from, velocity, coasted), { x: 0, y: RISE }, age - coasted);
  }
  const fall = form === "chip" || form === "shard" || form === "spark" ? FALL : 0;
  const { x, y } = moved(from, { x: velocity.x, y: velocity.y - fall * age / 2 }, age);
  return { x, y: fall ? Math.max(0.05, y) : y };
}

function drawParticle(
  pen: Pen,
  sprites: SpriteCache,
  style: ParticleStyle,
  from: Point,
  velocity: Point,
  age: number,
  done: number,
): void {
  const { form, size, colour } = style;
  const at = placeAfter(style, from, velocity, age);
  pen.globalAlpha = Math.min(1, (1 - done) * (form === "puff" ? 1.2 : 3));
  switch (form) {
    case "spark": {
      const tail = placeAfter(style, from, velocity, age - 0.035);
      through(pen, at.x, at.y, tail.x, tail.y);
      return stroke(pen, colour, size);
    }
    case "puff":
      oval(pen, at.x, at.y, size * (0.5 + done));
      return paint(pen, colour, 0);
    case "ring":
      oval(pen, at.x, at.y, size * Math.sqrt(done));
      return stroke(pen, colour, 0.3 * (1 - done));
    case "words":
      return stampWords(pen, { text: style.text ?? "", size, colour }, at, sprites);
    case "chip":
      return placed(pen, at, age * velocity.x * 3, () => {
        box(pen, 0, 0, size, size * 0.35);
        paint(pen, colour, 0.025);
      });
    case "shard":
      return placed(pen, at, from.y * 9 + age * velocity.x * 3, () => {
        polygon(pen, -size / 2, 0, size / 2, -size / 4, size / 5, size / 2);
        paint(pen, colour, 0);
        stroke(pen, "#3c86a8", 0.025);
      });
    case "flash":
      return placed(pen, at, at.x, () => {
        burst(pen, size * (0.6 + 0.4 * Math.sqrt(done)), 9);
        paint(pen, colour, 0);
        burst(pen, size * 0.55 * (1 - done), 7);
        paint(pen, "#fffbe8", 0);
      });
  }
}
