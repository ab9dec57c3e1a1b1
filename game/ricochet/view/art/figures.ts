/** Draws things layer by layer, each as the table of looks says. */
import { RADIANS_PER_DEGREE } from "../../physics/trig.ts";
import { isHero, THING_TYPES } from "../../things/kinds.ts";
import { type FittedLook, LAYERS, LOOKS, type PersonLook, type PropLook } from "../looks.ts";
import { type Actor, facingOf, type Stance } from "./actors.ts";
import type { Art } from "./art.ts";
import { drawCrowd, drawFigure, type Drawing, type Figure, stampFigure } from "./crowd.ts";
import type { Pen } from "./pen.ts";
import { drawStanding } from "./people/people.ts";
import { drawShield } from "./people/shield.ts";

/** More figures than this are a crowd, and those that look alike share a sheet. */
export const CROWD = 40;
/** Hats and raised hands reach past a person's box. */
const PERSON_RADIUS = 1.22;
/** With the gun held straight up. */
const HERO_RADIUS = 1.75;
/** Badges, arrows and glows reach past theirs. */
const FITTED_MARGIN = 0.4;

/** `stamped` is for a picture that is drawn frame after frame at one scale, and so repays sprites. */
export function drawActors(
  pen: Pen,
  actors: Actor[],
  stance: Stance,
  art: Art,
  stamped = false,
): void {
  function drawAlone(figure: Figure): void {
    if (stamped && !figure.turning) stampFigure(pen, figure, art.sprites);
    else drawFigure(pen, figure);
  }
  const kinds = new Map(THING_TYPES.map((type) => [type, [] as Actor[]]));
  for (const actor of actors) kinds.get(actor.type)!.push(actor);
  for (const layer of LAYERS) {
    const figures: Figure[] = [];
    for (const [type, ofKind] of kinds) {
      const look = LOOKS[type];
      if (look.layer !== layer || ofKind.length === 0) continue;
      if (look.layer === "walls") look.drawAll(pen, ofKind, art.place);
      else figures.push(...figuresOf(look, ofKind, stance, art));
      if ("drawBehind" in look) ofKind.forEach((actor) => look.drawBehind?.(pen, actor));
    }
    // People stand upright in a few costumes. A crowd of props could need more stamps than are kept.
    if (actors.length <= CROWD || (stamped && layer === "people")) figures.forEach(drawAlone);
    else drawCrowd(pen, figures, art.sprites);
  }
}

/** Those that look alike share one drawing. */
function figuresOf(
  look: FittedLook | PropLook | PersonLook,
  actors: Actor[],
  stance: Stance,
  art: Art,
): Figure[] {
  const drawings = new Map<string, Drawing>();
  return actors.map((actor) => {
    const drawing = look.layer === "people"
      ? personDrawing(look, actor, stance, art)
      : look.layer === "props"
      ? propDrawing(look, actor)
      : fittedDrawing(look, actor);
    if (!drawings.has(drawing.key)) drawings.set(drawing.key, drawing);
    const { x, y, angle, turn = 0 } = actor;
    return {
      x,
      y,
      radians: angle * RADIANS_PER_DEGREE,
      drawing: drawings.get(drawing.key)!,
      turning: Math.abs(turn) > 0.01,
    };
  });
}

function propDrawing(look: PropLook, prop: Actor): Drawing {
  const key = `${prop.type} ${prop.halfW} ${prop.halfH}`;
  return { key, radius: look.radius(prop), draw: (pen) => look.draw(pen, prop) };
}

function fittedDrawing(look: FittedLook, actor: Actor): Drawing {
  const { type, halfW, halfH, angle, channel, tripped } = actor;
  return {
    // The angle counts, since a channel's number stays upright.
    key: `${type} ${halfW} ${halfH} ${angle} ${channel} ${tripped}`,
    radius: Math.hypot(halfW, halfH) + FITTED_MARGIN,
    draw: (pen) => look.draw(pen, actor),
  };
}

function personDrawing(look: PersonLook, person: Actor, stance: Stance, { place }: Art): Drawing {
  const facing = facingOf(person, stance);
  const armed = isHero(person);
  // A bandit behind a shield has nothing to fear, or so he thinks.
  const mood = stance.alarm && !armed && !person.shield ? "alarmed" : "calm";
  const aim = stance.aim / 100 * RADIANS_PER_DEGREE;
  const costume = look.costume(place, person.outfit);
  const held = armed ? `${stance.round} ${stance.aim}` : person.shield;
  return {
    key: `${person.type} ${place.gang.indexOf(costume)} ${facing} ${mood} ${held}`,
    // The hero's arm follows the aim, so a sprite is no use while that moves.
    radius: !armed ? PERSON_RADIUS : stance.steady ? HERO_RADIUS : Infinity,
    draw(pen): void {
      drawStanding(pen, costume, facing, mood, armed ? { aim, round: stance.round } : undefined);
      if (!person.shield) return;
      pen.scale(facing, 1);
      drawShield(pen);
    },
  };
}
