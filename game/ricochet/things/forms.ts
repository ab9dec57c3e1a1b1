/** The fields and shapes that several kinds share. */
import type { Box, Field, Form } from "./kind.ts";

/** A side or a radius, in metres. */
export const LENGTH: Field = { min: 0.01, max: 256, default: 1 };

/** A box of any size, at any angle. */
export const BLOCK: Form<Pick<Box, "w" | "h" | "angle">> = {
  fields: { w: LENGTH, h: LENGTH, angle: { min: -3600, max: 3600, default: 0 } },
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
