/** Short ways to put paint down, for scenes and faces that are drawn in code. */
import { fillRounded, type Pen } from "../canvas/shapes.ts";

export type Paint = string | CanvasGradient;

export const TURN = 2 * Math.PI;

/** `path` is SVG path data. */
export function fill(pen: Pen, paint: Paint, path: string): void {
  pen.fillStyle = paint;
  pen.fill(new Path2D(path));
}

export function line(pen: Pen, paint: Paint, width: number, path: string): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

export function box(pen: Pen, paint: Paint, [x, y, width, height, radius = 0]: number[]): void {
  fillRounded(pen, { x, y, width, height }, radius, paint);
}

export function oval(
  pen: Pen,
  paint: Paint,
  [x, y, across, down = across, angle = 0]: number[],
): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.ellipse(x, y, across, down, angle, 0, TURN);
  pen.fill();
}

/** The path data of an ellipse. */
export function ring(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0Z`;
}

/** A gradient through evenly spaced colours, from the top down. */
export function fade(pen: Pen, top: number, bottom: number, colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** Paints round an origin of its own. A negative `scale` mirrors left and right. */
export function at(pen: Pen, [x, y, scale = 1, angle = 0]: number[], paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, Math.abs(scale));
  paint();
  pen.restore();
}

/** Paints something `count` times, turned evenly about the origin. */
export function around(pen: Pen, count: number, paint: () => void): void {
  for (let index = 0; index < count; index++) at(pen, [0, 0, 1, index * TURN / count], paint);
}
