/** The fields and shapes that several kinds share. */
import type { Box, Form, NumberField } from "./kind.ts";

/** A side or a radius, in metres. */
export const LENGTH: NumberField = { min: 0.01, max: 256, default: 1 };
export const ANGLE: NumberField = { min: -3600, max: 3600, default: 0 };
/** Joins switches to gates, and a portal to its partner. */
export const CHANNEL: NumberField = { min: 1, max: 9, default: 1, whole: true };
/** How far from the origin a thing may be written down, inside the room or not. */
export const REACH = 100_000;

/** What nothing moves or harms. */
export const STILL = {
  loose: false,
  upright: false,
  mass: (): number => Infinity,
  seamless: false,
  whenShot: "unharmed",
  whenBlasted: "unharmed",
  whenCrushed: "unharmed",
} as const;

/** A box of any size, at any angle. */
export const BLOCK: Form<Pick<Box, "w" | "h" | "angle">> = {
  fields: { w: LENGTH, h: LENGTH, angle: ANGLE },
  outline: "box",
  boxOf: (thing) => thing,
  fit: ({ x, y, w, h, angle }) => ({ x, y, w, h, angle }),
};

/** A box that is always placed upright, at one size. */
export function fixedSize({ w, h }: Pick<Box, "w" | "h">): Form<unknown> {
  return {
    fields: {},
    outline: "box",
    boxOf: ({ x, y }) => ({ x, y, w, h, angle: 0 }),
    fit: ({ x, y }) => ({ x, y }),
  };
}
