/** Draws things layer by layer, each as the table of looks says. */
import { RADIANS_PER_DEGREE } from "../../physics/trig.ts";
import { isHero, THING_TYPES } from "../../things/kinds.ts";
import { LAYERS, LOOKS, type PersonLook, type PropLook } from "../looks.ts";
import { type Actor, facingOf, type Stance } from "./actors.ts";
import type { Art } from "./art.ts";
import { drawCrowd, drawFigure, type Drawing, type Figure } from "./crowd.ts";
import { type Pen, placed } from "./pen.ts";
import { drawStanding } from "./people/people.ts";
import { drawShield } from "./people/shield.ts";

export type { Art };

/** More figures than this are copied from sprites; fewer are each drawn afresh, which is sharper. */
const CROWD = 40;
/** Hats and raised hands reach past a person's box. */
const PERSON_RADIUS = 1.22;

export function drawActors(pen: Pen, actors: Actor[], stance: Stance, art: Art): void {
  const kinds = THING_TYPES.map((type) => ({
    look: LOOKS[type],
    ofKind: actors.filter((actor) => actor.type === type),
  }));
  for (const layer of LAYERS) {
    const figures: Figure[] = [];
    for (const { look, ofKind } of kinds.filter(({ look }) => look.layer === layer)) {
      if (look.layer === "walls") look.drawAll(pen, ofKind, art.place);
      else if (look.layer === "people" || look.layer === "props") {
        figures.push(...figuresOf(look, ofKind, stance, art));
      } else {
        for (const actor of ofKind) look.drawBehind?.(pen, actor);
        for (const actor of ofKind) {
          placed(pen, actor, actor.angle * RADIANS_PER_DEGREE, () => look.draw(pen, actor));
        }
      }
    }
    if (actors.length > CROWD && figures.length > 0) drawCrowd(pen, figures, art.sprites);
    else for (const figure of figures) drawFigure(pen, figure);
  }
}

/** Those that look alike share one drawing. */
function figuresOf(
  look: PropLook | PersonLook,
  actors: Actor[],
  stance: Stance,
  art: Art,
): Figure[] {
  const drawings = new Map<string, Drawing>();
  return actors.map((actor) => {
    const drawing = look.layer === "props"
      ? propDrawing(look, actor)
      : personDrawing(look, actor, stance, art);
    if (!drawings.has(drawing.key)) drawings.set(drawing.key, drawing);
    const { x, y, angle } = actor;
    return { x, y, radians: angle * RADIANS_PER_DEGREE, drawing: drawings.get(drawing.key)! };
  });
}

function propDrawing(look: PropLook, prop: Actor): Drawing {
  const key = `${prop.type} ${prop.halfW} ${prop.halfH}`;
  return { key, radius: look.radius(prop), draw: (pen) => look.draw(pen, prop) };
}

function personDrawing(look: PersonLook, person: Actor, stance: Stance, { place }: Art): Drawing {
  const facing = facingOf(person, stance);
  const armed = isHero(person);
  // A bandit behind a shield has nothing to fear, or so he thinks.
  const mood = stance.alarm && !armed && !person.shield ? "alarmed" : "calm";
  const aim = stance.aim / 100 * RADIANS_PER_DEGREE;
  const costume = look.costume(place, person.outfit);
  return {
    key: `${person.type} ${place.gang.indexOf(costume)} ${facing} ${mood} ${person.shield}`,
    // The hero's arm follows the aim, so the hero is never drawn from a sprite.
    radius: armed ? Infinity : PERSON_RADIUS,
    draw(pen): void {
      drawStanding(pen, costume, facing, mood, armed ? { aim, round: stance.round } : undefined);
      if (!person.shield) return;
      pen.scale(facing, 1);
      drawShield(pen);
    },
  };
}
