/** The rules' table of kinds. The level format and the `Thing` type both follow from it. */
import { ball } from "./ball.ts";
import { barrel } from "./barrel.ts";
import { crate } from "./crate.ts";
import { pin, portal, rope } from "./fittings.ts";
import { gate, glass, trigger } from "./fixtures.ts";
import type { Box, Field, Kind, Point } from "./kind.ts";
import { bandit, hero, hostage } from "./people.ts";
import { sandbag, wall } from "./wall.ts";

export const KINDS = {
  hero,
  bandit,
  hostage,
  wall,
  crate,
  ball,
  barrel,
  glass,
  sandbag,
  rope,
  pin,
  switch: trigger,
  gate,
  portal,
};

export type ThingType = keyof typeof KINDS;

type FieldsOf<K> = K extends Kind<infer Fields, infer _Sized> ? Fields : never;

/** A thing as a level holds it. */
export type Thing<Type extends ThingType = ThingType> = {
  [T in Type]: { type: T } & Point & FieldsOf<(typeof KINDS)[T]>;
}[Type];

export const THING_TYPES = Object.keys(KINDS) as ThingType[];

/** A thing, or its shape or body. */
interface Typed {
  type: ThingType;
}

export function kindOf({ type }: Typed): Kind {
  return KINDS[type];
}

export function fieldsOf({ type }: Typed): Record<string, Field> {
  return KINDS[type].fields;
}

export function boxOf(thing: Thing): Box {
  return kindOf(thing).boxOf(thing);
}

/** A thing of a type, with the default for each of its fields. */
export function defaultThing(type: ThingType, { x, y }: Point = { x: 0, y: 0 }): Thing {
  const values = Object.entries(fieldsOf({ type }))
    .flatMap(([name, field]) => "default" in field ? [[name, field.default]] : []);
  const thing: Thing = { type, x, y, ...Object.fromEntries(values) };
  return thing.type === "rope" ? { ...thing, to: [x + thing.to[0], y + thing.to[1]] } : thing;
}

/** A thing moved, resized or turned. Its kind ignores the changes that it has no field for. */
export function reshaped(thing: Thing, changes: Partial<Box>): Thing {
  return { ...thing, ...kindOf(thing).fit({ ...boxOf(thing), ...changes }) };
}

export const isWall = (thing: Typed): boolean => kindOf(thing).role === "wall";
export const isFixture = (thing: Typed): boolean => kindOf(thing).role === "fixture";
export const isFitting = (thing: Typed): boolean => kindOf(thing).role === "fitting";
export const isProp = (thing: Typed): boolean => kindOf(thing).role === "prop";
export const isHero = (thing: Typed): boolean => kindOf(thing).role === "hero";
export const isBandit = (thing: Typed): boolean => kindOf(thing).role === "bandit";
export const isHostage = (thing: Typed): boolean => kindOf(thing).role === "hostage";
export const isPerson = (thing: Typed): boolean =>
  isHero(thing) || isBandit(thing) || isHostage(thing);
export const isLoose = (thing: Typed): boolean => kindOf(thing).loose;
export const isDisc = (thing: Typed): boolean => kindOf(thing).outline === "disc";
