/** The strokes that all of Ricochet's art is made of. It draws in metres, with y up. */
import type { Pen } from "../../../ui/canvas/shapes.ts";
import type { Point } from "../../things/things.ts";

export type { Pen };

/** The cartoon outline. */
export const INK = "#2b1a1f";
export const INK_WIDTH = 0.05;

export const FULL_CIRCLE = Math.PI * 2;

/** Fills the current path, and outlines it unless `outline` is 0. */
export function paint(pen: Pen, colour: string, outline = INK_WIDTH): void {
  pen.fillStyle = colour;
  pen.fill();
  if (outline > 0) stroke(pen, INK, outline);
}

export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Starts a path: a box round its centre. */
export function box(pen: Pen, x: number, y: number, w: number, h: number, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x - w / 2, y - h / 2, w, h, radius);
}

export function oval(pen: Pen, x: number, y: number, radiusX: number, radiusY = radiusX): void {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, FULL_CIRCLE);
}

/** Starts a path through x, y, x, y… */
export function through(pen: Pen, ...coordinates: number[]): void {
  pen.beginPath();
  for (let at = 0; at < coordinates.length; at += 2) {
    pen.lineTo(coordinates[at], coordinates[at + 1]);
  }
}

export function polygon(pen: Pen, ...coordinates: number[]): void {
  through(pen, ...coordinates);
  pen.closePath();
}

/** A point on a line. The line breaks before one that a bullet `jumped` to, through a portal. */
export interface Waypoint extends Point {
  jumped?: boolean;
}

export function polyline(pen: Pen, points: readonly Waypoint[]): void {
  pen.beginPath();
  for (const { x, y, jumped } of points) {
    if (jumped) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
}

/** Draws with the origin moved to a point and turned by `radians`. */
export function placed(pen: Pen, at: Point, radians: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(radians);
  pen.lineCap = pen.lineJoin = "round";
  draw();
  pen.restore();
}
