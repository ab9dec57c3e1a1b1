/** What the rules need to know about a kind of thing. Each kind's own file fills this in. */
import type { FormatVersion } from "../../core/versions.ts";
import type { Label } from "../../messages/catalogue.ts";

export interface Point {
  x: number;
  y: number;
}

/** The box that a thing fills: its centre, its sides, and its turn in degrees counter-clockwise. */
export interface Box extends Point {
  w: number;
  h: number;
  angle: number;
}

export type Pair = [x: number, y: number];

/** A value that a level file may give. Plain data, so that the rules need no schema library. */
export type Field = NumberField | PairField | ChoiceField;

export interface NumberField {
  min: number;
  max: number;
  default: number;
  whole?: boolean;
}

export interface PairField {
  min: number;
  max: number;
  default: Pair;
  /** Whether a file must give it. The default then serves only a thing placed in the editor. */
  required?: boolean;
}

/** One of some keywords, or absent. */
export interface ChoiceField {
  options: readonly string[];
  /** The format that added it. */
  since: FormatVersion;
}

/** The fields that a kind adds to `type`, `x` and `y`. Those in `Sized` describe its shape. */
export interface Form<Fields, Sized = Fields> {
  fields: Record<keyof Fields, Field>;
  /** A disc is as wide as its box. */
  outline: "box" | "disc";
  boxOf(thing: Point & Sized): Box;
  /** The reverse of `boxOf`: the values with which a thing comes nearest to filling a box. */
  fit(box: Box): Point & Sized;
}

/**
 * A `wall` is part of the room: it never changes, shields from blasts and may overlap other walls.
 * A `fixture` is built in too, but breaks, trips or slides. A `fitting` takes up no room. A `prop`
 * is any other thing that is not a person. A level has one `hero`, and is won when every `bandit`
 * is dead and the hero and every `hostage` are alive.
 */
export type Role = "wall" | "fixture" | "fitting" | "prop" | "hero" | "bandit" | "hostage";

/** What becomes of a thing that is hit. `physics/reactions.ts` carries each out. */
export type Reaction = "unharmed" | "pushed" | "dies" | "explodes" | "lit" | "shatters" | "trips";

export interface Kind<Fields = unknown, Sized = Fields> extends Form<Fields, Sized> {
  /** The format that added it, if not the first. */
  since?: FormatVersion;
  /** What problems, the editor and screen readers call it. */
  name: Label;
  role: Role;
  /** Whether it falls and can be pushed. */
  loose: boolean;
  /** Whether it never tips over. */
  upright: boolean;
  /** In kilograms. */
  mass(halfW: number, halfH: number): number;
  /** For what rolls: its bounciness, its spin's damping, and how fast it slows, in m/s². */
  rolling?: { restitution: number; damping: number; resistance: number };
  /** Whether, at rest, it forms one surface with the walls and like things that it is flush with. */
  seamless: boolean;
  /** What a bullet does on reaching it. To pass through is no impact. */
  bullet: "bounces" | "ends" | "passes";
  whenShot: Reaction;
  whenBlasted: Reaction;
  /** After a hard blow from a prop, or a long fall. */
  whenCrushed: Reaction;
}
