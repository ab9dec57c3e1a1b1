import type { Size } from "../../../ui/canvas/stage.ts";

/** Beyond this side, a tile of the author's own gives all that it gains to its face. */
const THICKEST_AT = 72;

/** The unit of a tile's gap, thickness and corners: a hundredth of a small cell's shorter side. */
export function rimUnit({ width, height }: Size): number {
  return Math.min(width, height, THICKEST_AT) / 100;
}
