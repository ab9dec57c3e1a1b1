/** The two layers that move: people, then props. */
import type { Shape } from "../shapes.ts";
import { isPerson, type Point } from "../things.ts";
import { RADIANS_PER_DEGREE } from "../trig.ts";
import { type Pen, placed } from "./pen.ts";
import { drawStanding, type Facing, type Role } from "./people.ts";
import { drawProp } from "./props.ts";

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

export function drawFigures(pen: Pen, shapes: Shape[], stance: Stance): void {
  for (const person of shapes.filter(isPerson)) {
    const role = person.type as Role;
    const mood = stance.alarm && role !== "hero" ? "alarmed" : "calm";
    const aim = stance.aim / 100 * RADIANS_PER_DEGREE;
    placed(pen, person, 0, () => drawStanding(pen, role, facingOf(person, stance), mood, aim));
  }
  for (const prop of shapes.filter((shape) => !isPerson(shape))) {
    placed(pen, prop, prop.angle * RADIANS_PER_DEGREE, () => drawProp(pen, prop));
  }
}
