/** What the rules need to know about a kind of thing. Each kind's own file fills this in. */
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

/** A number that a level file may give. Plain data, so that the rules need no schema library. */
export interface Field {
  min: number;
  max: number;
  default: number;
}

/** The fields that a kind adds to `type`, `x` and `y`, and the shape that they describe. */
export interface Form<Fields> {
  fields: Record<keyof Fields, Field>;
  /** A disc is as wide as its box. */
  outline: "box" | "disc";
  boxOf(thing: Point & Fields): Box;
  /** The reverse of `boxOf`: the values with which a thing comes nearest to filling a box. */
  fit(box: Box): Point & Fields;
}

/**
 * A `wall` is part of the room: it never changes, shields from blasts and may overlap other walls.
 * A `prop` is any other thing that is not a person. A level has one `hero`, and is won when every
 * `bandit` is dead and the hero and every `hostage` are alive.
 */
export type Role = "wall" | "prop" | "hero" | "bandit" | "hostage";

/** What becomes of a thing that is hit. `physics/reactions.ts` carries each out. */
export type Reaction = "unharmed" | "pushed" | "dies" | "explodes" | "lit";

export interface Kind<Fields = unknown> extends Form<Fields> {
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
