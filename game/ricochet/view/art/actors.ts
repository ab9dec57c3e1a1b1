/** Things as they are drawn. */
import { type Body, partsOf } from "../../physics/bodies.ts";
import { type Shape, shapeOf } from "../../physics/shapes.ts";
import { RADIANS_PER_DEGREE } from "../../physics/trig.ts";
import { nextRound, type Round } from "../../things/ammo.ts";
import { isBandit, isHero } from "../../things/kinds.ts";
import type { Point, RicochetLevel, Thing } from "../../things/things.ts";
import { seedOf } from "./backdrop.ts";
import type { Facing } from "./people/people.ts";

/** A shape, with what else shows of its thing or its body. */
export interface Actor extends Shape, Pick<Body, "shield" | "channel" | "tripped" | "track"> {
  /** Which of the place's gang a bandit is. It wraps round. */
  outfit?: number;
  /** Degrees that it turned in the last step. */
  turn?: number;
}

/** How people stand, and what they wear. */
export interface Stance {
  /** Where the others look. */
  hero?: Point;
  /** In hundredths of a degree. */
  aim: number;
  /** Whether the aim has been the same for some frames. */
  steady?: boolean;
  /** Whether bandits and hostages take fright. */
  alarm?: boolean;
  /** What the hero holds. */
  round?: Round;
  /** Of the level's bandits. */
  outfits?: Map<Thing, number>;
  /** The level's. In the first, `shield` is an unknown key. */
  format?: RicochetLevel["format"];
}

export function stanceOf(level: RicochetLevel): Stance {
  const { objects, size, format } = level;
  const hero = objects.find(isHero);
  const first = seedOf(level);
  const outfits = new Map(objects.filter(isBandit).map((bandit, count) => [bandit, first + count]));
  // A little above level, toward the middle of the room.
  const aim = hero && hero.x > size[0] / 2 ? 16_000 : 2000;
  return { hero, aim, outfits, format, round: nextRound(level, 0) };
}

export function actorOf(thing: Thing, { outfits, format = 2 }: Stance): Actor {
  const channel = thing.type === "portal" ? thing.channel : undefined;
  return { ...shapeOf(thing), channel, ...partsOf({ format }, thing), outfit: outfits?.get(thing) };
}

export function facingOf(person: Actor, { hero, aim }: Stance): Facing {
  if (isHero(person)) return Math.cos(aim / 100 * RADIANS_PER_DEGREE) < 0 ? -1 : 1;
  if (person.shield) return person.shield === "right" ? 1 : -1;
  return hero && hero.x > person.x ? 1 : -1;
}
