/** The two layers that move: people, then props. */
import type { Shape } from "../../physics/shapes.ts";
import { isPerson, type Point } from "../../things/things.ts";
import { lengthOf, RADIANS_PER_DEGREE } from "../../physics/trig.ts";
import { INK_WIDTH, type Pen } from "./pen.ts";
import { drawStanding, type Facing, type Role } from "./people.ts";
import { drawProp } from "./props.ts";
import { drawCrowd, drawFigure, type Figure, type Look } from "../sprites.ts";

export interface Stance {
  /** Where the others look. */
  hero?: Point;
  /** In hundredths of a degree. */
  aim: number;
  /** Whether bandits and hostages take fright. */
  alarm?: boolean;
}

export function facingOf(person: Shape, { hero, aim }: Stance): Facing {
  if (person.type === "hero") return Math.cos(aim / 100 * RADIANS_PER_DEGREE) < 0 ? -1 : 1;
  return hero && hero.x > person.x ? 1 : -1;
}

/** More figures than this are a crowd; fewer are each drawn at their sharpest and smoothest. */
const CROWD = 40;
/** Hats and raised hands reach past a person's box. */
const PERSON_RADIUS = 1.12;

export function drawFigures(pen: Pen, shapes: Shape[], stance: Stance): void {
  const seen: { shape: Shape; look: Look }[] = [];
  const layered = [...shapes.filter(isPerson), ...shapes.filter((shape) => !isPerson(shape))];
  const figures = layered.map((shape): Figure => {
    let twin = seen.findLast((other) => lookAlike(shape, other.shape, stance));
    if (!twin) seen.push(twin = { shape, look: lookOf(shape, stance) });
    return { x: shape.x, y: shape.y, radians: shape.angle * RADIANS_PER_DEGREE, look: twin.look };
  });
  if (figures.length > CROWD) drawCrowd(pen, figures);
  else for (const figure of figures) drawFigure(pen, figure);
}

function lookAlike(a: Shape, b: Shape, stance: Stance): boolean {
  return a.type === b.type && a.halfW === b.halfW && a.halfH === b.halfH &&
    (!isPerson(a) || facingOf(a, stance) === facingOf(b, stance));
}

function lookOf(shape: Shape, stance: Stance): Look {
  const { type, halfW, halfH } = shape;
  if (!isPerson(shape)) {
    const radius = type === "ball" ? halfW : lengthOf(halfW, halfH) + INK_WIDTH;
    return { key: `${type} ${halfW} ${halfH}`, radius, draw: (pen) => drawProp(pen, shape) };
  }
  const facing = facingOf(shape, stance);
  const mood = stance.alarm && type !== "hero" ? "alarmed" : "calm";
  const aim = stance.aim / 100 * RADIANS_PER_DEGREE;
  return {
    key: `${type} ${facing} ${mood}`,
    // The hero's arm follows the aim, so no one picture of the hero would serve.
    radius: type === "hero" ? Infinity : PERSON_RADIUS,
    draw: (pen) => drawStanding(pen, type as Role, facing, mood, aim),
  };
}
