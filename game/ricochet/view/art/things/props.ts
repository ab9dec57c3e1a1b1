/** Crates, planks, iron balls and barrels, each drawn round its own centre. */
import { clamp } from "../../../../core/clamp.ts";
import type { Shape } from "../../../physics/shapes.ts";
import { box, INK_WIDTH, oval, paint, type Pen, polygon, stroke, through } from "../pen.ts";

const PINE = { light: "#f0bf6b", face: "#d99a45", dark: "#9c6229" };

export function drawCrate(pen: Pen, { halfW, halfH }: Shape): void {
  if (Math.min(halfW, halfH) < 0.22) return drawPlank(pen, halfW, halfH);
  const rim = Math.min(0.24, Math.min(halfW, halfH) * 0.3);
  const [x, y] = [halfW - rim, halfH - rim];
  box(pen, 0, 0, halfW * 2 - INK_WIDTH, halfH * 2 - INK_WIDTH, 0.03);
  paint(pen, PINE.light);
  box(pen, 0, 0, x * 2, y * 2);
  paint(pen, PINE.face, 0);
  const boards = clamp(Math.round(x * 5), 2, 12);
  for (let board = 1; board < boards; board++) {
    pen.moveTo(x * (2 * board / boards - 1), -y);
    pen.lineTo(x * (2 * board / boards - 1), y);
  }
  stroke(pen, PINE.dark, 0.035);
  const half = rim * 0.7;
  polygon(pen, -x, -y, half - x, -y, x, y - half, x, y, x - half, y, -x, half - y);
  paint(pen, PINE.light, 0);
  stroke(pen, PINE.dark, 0.035);
}

function drawPlank(pen: Pen, halfW: number, halfH: number): void {
  if (halfW < halfH) pen.rotate(Math.PI / 2);
  const [long, thin] = [Math.max(halfW, halfH), Math.min(halfW, halfH)];
  box(pen, 0, 0, long * 2, thin * 2, 0.03);
  paint(pen, PINE.light);
  through(pen, -long * 0.85, thin * 0.25, long * 0.1, thin * 0.25);
  pen.moveTo(-long * 0.2, -thin * 0.3);
  pen.lineTo(long * 0.8, -thin * 0.3);
  stroke(pen, PINE.face, thin * 0.3);
}

export function drawBall(pen: Pen, { halfW: radius }: Shape): void {
  oval(pen, 0, 0, Math.max(radius / 2, radius - INK_WIDTH / 2));
  paint(pen, "#39414f");
  // A pale rim keeps it in sight in the dark places.
  oval(pen, 0, 0, radius * 0.86);
  stroke(pen, "#8794a8", radius * 0.07);
  oval(pen, -radius * 0.1, radius * 0.12, radius * 0.7);
  paint(pen, "#4d586a", 0);
  oval(pen, -radius * 0.36, radius * 0.4, radius * 0.2);
  paint(pen, "#b9c6d6", 0);
  oval(pen, radius * 0.35, -radius * 0.2, radius * 0.09);
  paint(pen, "#39414f", 0);
}

export function drawBarrel(pen: Pen, { halfW, halfH }: Shape): void {
  const [end, top] = [halfW * 0.8, halfH - INK_WIDTH / 2];
  through(pen, -end, -top, end, -top);
  pen.quadraticCurveTo(halfW * 1.2, 0, end, top);
  pen.lineTo(-end, top);
  pen.quadraticCurveTo(-halfW * 1.2, 0, -end, -top);
  paint(pen, "#d63c32");
  box(pen, -halfW * 0.52, 0, 0.1, halfH * 1.7, 0.05);
  paint(pen, "#f0705a", 0);
  for (const y of [-halfH * 0.62, halfH * 0.62]) {
    box(pen, 0, y, halfW * 1.9, 0.11, 0.03);
    paint(pen, "#4a4450", 0.03);
  }
  burst(pen, 0.29, 8);
  paint(pen, "#ffd75e", 0.03);
}

/** Starts a path: a spiky star round the origin. */
export function burst(pen: Pen, radius: number, spikes: number): void {
  pen.beginPath();
  for (let corner = 0; corner < spikes * 2; corner++) {
    const [angle, reach] = [corner * Math.PI / spikes, corner % 2 ? radius * 0.5 : radius];
    pen.lineTo(Math.sin(angle) * reach, Math.cos(angle) * reach);
  }
  pen.closePath();
}
