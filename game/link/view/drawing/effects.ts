/** The short-lived things drawn over a board: paths, pops, sparks and floating words. */
import { clamp } from "../../../core/clamp.ts";
import type { Cell } from "../../../core/level.ts";
import { easeOut, type Effect } from "../../../ui/canvas/effects.ts";
import { canvasFont } from "../../../ui/canvas/palette.ts";
import { fillRounded, type Pen } from "../../../ui/canvas/shapes.ts";
import { centreOf, type Layout } from "../layout.ts";
import type { Frame } from "./display.ts";
import { tilePainter } from "./tiles.ts";

type Draw = Effect<Frame>["draw"];

const BEAM = "#ffe394";

function essential(ms: number, draw: Draw): Effect<Frame> {
  return { ms, draw, essential: true };
}

function ornament(ms: number, draw: Draw): Effect<Frame> {
  return { ms, draw };
}

/** 1 until `from`, then down to 0 at the end. */
function fading(progress: number, from: number): number {
  return Math.min(1, (1 - progress) / (1 - from));
}

export function tracePath(pen: Pen, layout: Layout, path: Cell[]): void {
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  for (const cell of path) {
    const { x, y } = centreOf(layout, cell);
    pen.lineTo(x, y);
  }
}

export function beam(path: Cell[]): Effect<Frame> {
  return essential(480, (pen, { layout, palette }, progress) => {
    pen.globalAlpha = fading(progress, 0.5);
    tracePath(pen, layout, path);
    pen.strokeStyle = `${palette.accent}66`;
    pen.lineWidth = Math.max(5, layout.scale * 0.22);
    pen.stroke();
    pen.strokeStyle = BEAM;
    pen.lineWidth = Math.max(2, layout.scale * 0.08);
    pen.stroke();
  });
}

/** A matched tile swells, then shrinks away. */
export function pop(mark: string, cell: Cell): Effect<Frame> {
  return essential(300, (pen, frame, progress, calm) => {
    const { layout } = frame;
    const { x, y } = centreOf(layout, cell);
    const paint = tilePainter(pen, layout.scale, frame);
    const swell = progress < 0.35 ? 1 + 0.14 * easeOut(progress / 0.35) : 1.14;
    const scale = calm ? 1 : swell * easeOut(fading(progress, 0.35));
    pen.globalAlpha = fading(progress, calm ? 0 : 0.7);
    pen.translate(x, y);
    pen.scale(scale, scale);
    paint(mark, -layout.scale / 2, -layout.scale / 2, "lit");
  });
}

/** `reach` is in cells. */
export function sparks(cell: Cell, count: number, reach: number): Effect<Frame> {
  const flights = Array.from({ length: count }, (_, index) => ({
    angle: (index + Math.random()) * 2 * Math.PI / count,
    distance: reach * (0.55 + 0.45 * Math.random()),
  }));
  return ornament(420 + 110 * reach, (pen, { layout, palette }, progress) => {
    const { accent, good, lives, tile } = palette;
    const colours = [accent, tile, BEAM, good, accent, lives];
    const { x, y } = centreOf(layout, cell);
    const drop = progress * progress * layout.scale * 0.3;
    flights.forEach(({ angle, distance }, index) => {
      const out = distance * layout.scale * easeOut(progress);
      const radius = layout.scale * 0.08 * fading(progress, 0.3);
      pen.fillStyle = colours[index % colours.length];
      pen.beginPath();
      pen.arc(x + Math.cos(angle) * out, y + Math.sin(angle) * out + drop, radius, 0, 7);
      pen.fill();
    });
  });
}

/** Words that rise from just above a point, and are kept on the canvas. */
export function floater(text: string, cell: Cell, news: "good" | "bad"): Effect<Frame> {
  return essential(900, (pen, { layout, palette }, progress, calm) => {
    const rise = calm ? 0 : 16;
    const pixels = Math.round(clamp(layout.scale * 0.32, 16, 24));
    pen.font = canvasFont(pixels, 900);
    const half = pen.measureText(text).width / 2 + pixels / 2;
    const centre = centreOf(layout, cell);
    const x = clamp(centre.x, half, layout.size.width - half);
    const y = Math.max(pixels * 0.8, centre.y - pixels - rise * easeOut(progress));
    pen.globalAlpha = fading(progress, 0.7);
    const pill = { x: x - half, y: y - pixels * 0.72, width: 2 * half, height: pixels * 1.44 };
    fillRounded(pen, pill, pixels, `${palette.bar}e6`);
    pen.fillStyle = news === "good" ? BEAM : palette.lives;
    pen.textAlign = "center";
    pen.fillText(text, x, y + pixels * 0.35);
  });
}

/** Rings that close in on a tile, to lead the eye to it. */
export function beacon(cell: Cell): Effect<Frame> {
  return ornament(1100, (pen, { layout, palette }, progress) => {
    const { x, y } = centreOf(layout, cell);
    const closed = progress * 2 % 1;
    pen.globalAlpha = Math.sin(closed * Math.PI);
    pen.strokeStyle = palette.good;
    pen.lineWidth = 5;
    pen.beginPath();
    pen.arc(x, y, layout.scale * 0.6 + 60 * (1 - easeOut(closed)), 0, 7);
    pen.stroke();
  });
}

/** A broken line between two tiles that no path joins. */
export function blockedLine(from: Cell, to: Cell): Effect<Frame> {
  return essential(700, (pen, { layout, palette }, progress) => {
    pen.globalAlpha = fading(progress, 0.5);
    tracePath(pen, layout, [from, to]);
    pen.setLineDash([layout.scale * 0.1, layout.scale * 0.18]);
    pen.strokeStyle = palette.lives;
    pen.lineWidth = Math.max(2, layout.scale * 0.08);
    pen.stroke();
  });
}
