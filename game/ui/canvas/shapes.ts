import type { ScreenPoint, Size } from "./stage.ts";

/** The context of a canvas on the page, or of a sprite. */
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A top left corner and a size. */
export type Box = ScreenPoint & Size;

/** A path that keeps its text, so that it can be sent to the painter. */
export function svgPath(svg: string): Path2D {
  return Object.assign(new Path2D(svg), { svg });
}

export function fillRounded(
  pen: Pen,
  { x, y, width, height }: Box,
  radius: number,
  fill: string | CanvasGradient,
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}
