/** Lines that show on any backdrop, since each has a dark rim. `pixel` is a CSS pixel in metres. */
import type { Shape } from "../../../game/ricochet/physics/shapes.ts";
import { RADIANS_PER_DEGREE } from "../../../game/ricochet/physics/trig.ts";
import { isDisc } from "../../../game/ricochet/things/kinds.ts";
import type { Point } from "../../../game/ricochet/things/things.ts";
import {
  box,
  INK,
  type Pen,
  placed,
  polyline,
  stroke,
  through,
} from "../../../game/ricochet/view/art/pen.ts";

/** Strokes the current path, `width` pixels wide. */
export function rimmed(pen: Pen, colour: string, pixel: number, width = 1.5): void {
  stroke(pen, INK + "90", (width + 2) * pixel);
  stroke(pen, colour, width * pixel);
}

/** A line round a shape, `gap` pixels out from it. */
export function outline(
  pen: Pen,
  shape: Shape,
  colour: string,
  pixel: number,
  gap: number,
  width?: number,
): void {
  const [halfW, halfH] = [shape.halfW + gap * pixel, shape.halfH + gap * pixel];
  placed(pen, shape, shape.angle * RADIANS_PER_DEGREE, () => {
    box(pen, 0, 0, halfW * 2, halfH * 2, isDisc(shape) ? halfW : 0);
    rimmed(pen, colour, pixel, width);
  });
}

/** Draws with dashes and gaps of so many pixels. */
export function dashed(pen: Pen, pixel: number, pattern: number[], draw: () => void): void {
  pen.setLineDash(pattern.map((pixels) => pixels * pixel));
  draw();
  pen.setLineDash([]);
}

export function arrow(pen: Pen, from: Point, to: Point, colour: string, pixel: number): void {
  polyline(pen, [from, to]);
  rimmed(pen, colour, pixel);
  placed(pen, to, Math.atan2(to.y - from.y, to.x - from.x), () => {
    through(pen, -7 * pixel, 5 * pixel, 0, 0, -7 * pixel, -5 * pixel);
    rimmed(pen, colour, pixel);
  });
}
