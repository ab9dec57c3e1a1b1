import { canvasFont } from "../../../../ui/canvas/palette.ts";
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import { fitText, type Room } from "./fit_text.ts";

export interface Lettering extends Room {
  x: number;
  /** Of the middle of all the lines. */
  y: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
}

/** Gives where the text ends, below. */
export function write(pen: Pen, text: string, lettering: Lettering): number {
  const { x, y, colour, weight = 700, align = "center" } = lettering;
  const { size, lines } = fitText(text, lettering, (part, size) => {
    pen.font = canvasFont(size, weight);
    return pen.measureText(part).width;
  });
  const step = size * 1.16;
  pen.font = canvasFont(size, weight);
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  lines.forEach((line, index) =>
    pen.fillText(line, x, y + (index - (lines.length - 1) / 2) * step)
  );
  return y + lines.length * step / 2;
}
