/** The short-lived things drawn over a board: paths, pops, sparks and floating words. */
import { clamp } from "../../../core/clamp.ts";
import type { Cell } from "../../../core/level.ts";
import { canvasFont, palette } from "../../../ui/canvas/palette.ts";
import { prefersReducedMotion } from "../../../ui/canvas/stage.ts";
import { centreOf, type Layout } from "../layout.ts";
import { easeOut, type Effect } from "./scene.ts";
import { cellPainter } from "./tiles.ts";

export const BEAM = "#ffe394";

function effect(ms: number, draw: Effect["draw"]): Effect {
  return { start: performance.now(), ms, draw };
}

/** 1 until `from`, then down to 0 at the end. */
function fading(progress: number, from: number): number {
  return Math.min(1, (1 - progress) / (1 - from));
}

export function tracePath(context: CanvasRenderingContext2D, layout: Layout, path: Cell[]): void {
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  for (const cell of path) {
    const { x, y } = centreOf(layout, cell);
    context.lineTo(x, y);
  }
}

export function beam(path: Cell[]): Effect {
  return effect(480, (context, layout, progress) => {
    context.globalAlpha = fading(progress, 0.5);
    tracePath(context, layout, path);
    context.strokeStyle = `${palette().accent}66`;
    context.lineWidth = Math.max(5, layout.cell * 0.22);
    context.stroke();
    context.strokeStyle = BEAM;
    context.lineWidth = Math.max(2, layout.cell * 0.08);
    context.stroke();
  });
}

/** A matched tile swells, then shrinks away. */
export function pop(mark: string, cell: Cell): Effect {
  const still = prefersReducedMotion();
  return effect(300, (context, layout, progress) => {
    const { x, y } = centreOf(layout, cell);
    const paint = cellPainter(context, layout.cell);
    const swell = progress < 0.35 ? 1 + 0.14 * easeOut(progress / 0.35) : 1.14;
    const scale = still ? 1 : swell * easeOut(fading(progress, 0.35));
    context.globalAlpha = fading(progress, still ? 0 : 0.7);
    context.translate(x, y);
    context.scale(scale, scale);
    paint(mark, -layout.cell / 2, -layout.cell / 2, "lit");
  });
}

/** `reach` is in cells. */
export function sparks(cell: Cell, count: number, reach: number): Effect {
  const { accent, good, lives, tile } = palette();
  const colours = [accent, tile, BEAM, good, accent, lives];
  const flights = Array.from({ length: prefersReducedMotion() ? 0 : count }, (_, index) => ({
    angle: (index + Math.random()) * 2 * Math.PI / count,
    distance: reach * (0.55 + 0.45 * Math.random()),
  }));
  return effect(420 + 110 * reach, (context, layout, progress) => {
    const { x, y } = centreOf(layout, cell);
    const drop = progress * progress * layout.cell * 0.3;
    flights.forEach(({ angle, distance }, index) => {
      const out = distance * layout.cell * easeOut(progress);
      const radius = layout.cell * 0.08 * fading(progress, 0.3);
      context.fillStyle = colours[index % colours.length];
      context.beginPath();
      context.arc(x + Math.cos(angle) * out, y + Math.sin(angle) * out + drop, radius, 0, 7);
      context.fill();
    });
  });
}

/** Words that rise from just above a point, and are kept on the canvas. */
export function floater(text: string, cell: Cell, colour: string): Effect {
  const rise = prefersReducedMotion() ? 0 : 16;
  return effect(900, (context, layout, progress) => {
    const pixels = Math.round(clamp(layout.cell * 0.32, 16, 24));
    context.font = canvasFont(pixels, 900);
    const half = context.measureText(text).width / 2 + pixels / 2;
    const centre = centreOf(layout, cell);
    const x = clamp(centre.x, half, layout.size.width - half);
    const y = Math.max(pixels * 0.8, centre.y - pixels - rise * easeOut(progress));
    context.globalAlpha = fading(progress, 0.7);
    context.fillStyle = `${palette().bar}e6`;
    context.beginPath();
    context.roundRect(x - half, y - pixels * 0.72, 2 * half, pixels * 1.44, pixels);
    context.fill();
    context.fillStyle = colour;
    context.textAlign = "center";
    context.fillText(text, x, y + pixels * 0.35);
  });
}

/** Rings that close in on a tile, to lead the eye to it. */
export function beacon(cell: Cell): Effect {
  const rounds = prefersReducedMotion() ? 0 : 2;
  return effect(1100, (context, layout, progress) => {
    const { x, y } = centreOf(layout, cell);
    const closed = progress * rounds % 1;
    context.globalAlpha = Math.sin(closed * Math.PI);
    context.strokeStyle = palette().good;
    context.lineWidth = 5;
    context.beginPath();
    context.arc(x, y, layout.cell * 0.6 + 60 * (1 - easeOut(closed)), 0, 7);
    context.stroke();
  });
}

/** A broken line between two tiles that no path joins. */
export function blockedLine(from: Cell, to: Cell): Effect {
  return effect(700, (context, layout, progress) => {
    context.globalAlpha = fading(progress, 0.5);
    tracePath(context, layout, [from, to]);
    context.setLineDash([layout.cell * 0.1, layout.cell * 0.18]);
    context.strokeStyle = palette().lives;
    context.lineWidth = Math.max(2, layout.cell * 0.08);
    context.stroke();
  });
}
