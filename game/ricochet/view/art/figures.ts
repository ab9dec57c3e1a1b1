/** Draws things of any kind, layer by layer. */
import type { SpriteCache } from "../../../ui/canvas/sprites.ts";
import type { Shape } from "../../physics/shapes.ts";
import { RADIANS_PER_DEGREE } from "../../physics/trig.ts";
import { isHero, THING_TYPES } from "../../things/kinds.ts";
import type { Point } from "../../things/things.ts";
import { LAYERS, LOOKS, type PersonLook, type PropLook } from "../looks.ts";
import { drawCrowd, drawFigure, type Drawing, type Figure } from "./crowd.ts";
import type { Pen } from "./pen.ts";
import { drawStanding, type Facing } from "./people.ts";

/** Ricochet's part of a theme. */
export interface Art {
  sprites: SpriteCache;
}

/** How people stand. */
export interface Stance {
  /** Where the others look. */
  hero?: Point;
  /** In hundredths of a degree. */
  aim: number;
  /** Whether bandits and hostages take fright. */
  alarm?: boolean;
}

export function facingOf(person: Shape, { hero, aim }: Stance): Facing {
  if (isHero(person)) return Math.cos(aim / 100 * RADIANS_PER_DEGREE) < 0 ? -1 : 1;
  return hero && hero.x > person.x ? 1 : -1;
}

/** More figures than this are copied from sprites; fewer are each drawn afresh, which is sharper. */
const CROWD = 40;
/** Hats and raised hands reach past a person's box. */
const PERSON_RADIUS = 1.12;

export function drawShapes(pen: Pen, shapes: Shape[], stance: Stance, art: Art): void {
  const figures: Figure[] = [];
  for (const layer of LAYERS) {
    for (const type of THING_TYPES) {
      const look = LOOKS[type];
      if (look.layer !== layer) continue;
      const ofKind = shapes.filter((shape) => shape.type === type);
      if (look.layer === "walls") look.drawAll(pen, ofKind);
      else figures.push(...figuresOf(look, ofKind, stance));
    }
  }
  if (figures.length > CROWD) drawCrowd(pen, figures, art.sprites);
  else for (const figure of figures) drawFigure(pen, figure);
}

/** Those that look alike share one drawing. */
function figuresOf(look: PropLook | PersonLook, shapes: Shape[], stance: Stance): Figure[] {
  const seen: { shape: Shape; drawing: Drawing }[] = [];
  const areAlike = (a: Shape, b: Shape): boolean =>
    a.halfW === b.halfW && a.halfH === b.halfH &&
    (look.layer === "props" || facingOf(a, stance) === facingOf(b, stance));
  return shapes.map((shape) => {
    let twin = seen.findLast((other) => areAlike(shape, other.shape));
    if (!twin) seen.push(twin = { shape, drawing: drawingOf(look, shape, stance) });
    const { x, y, angle } = shape;
    return { x, y, radians: angle * RADIANS_PER_DEGREE, drawing: twin.drawing };
  });
}

function drawingOf(look: PropLook | PersonLook, shape: Shape, stance: Stance): Drawing {
  const { type, halfW, halfH } = shape;
  if (look.layer === "props") {
    const draw = (pen: Pen): void => look.draw(pen, shape);
    return { key: `${type} ${halfW} ${halfH}`, radius: look.radius(shape), draw };
  }
  const facing = facingOf(shape, stance);
  const armed = isHero(shape);
  const mood = stance.alarm && !armed ? "alarmed" : "calm";
  const aim = armed ? stance.aim / 100 * RADIANS_PER_DEGREE : undefined;
  return {
    key: `${type} ${facing} ${mood}`,
    // The hero's arm follows the aim, so the hero is never drawn from a sprite.
    radius: armed ? Infinity : PERSON_RADIUS,
    draw: (pen) => drawStanding(pen, look.costume, facing, mood, aim),
  };
}
