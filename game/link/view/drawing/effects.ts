/** The short-lived things drawn over a board: paths, pops, sparks and floating words. */
import { clamp } from "../../../core/clamp.ts";
import type { Cell } from "../../../core/level.ts";
import { easeOut } from "../../../ui/canvas/effects.ts";
import { canvasFont, type Palette } from "../../../ui/canvas/palette.ts";
import { fillRounded, type Pen } from "../../../ui/canvas/shapes.ts";
import { devicePixels, paintSprite } from "../../../ui/canvas/sprites.ts";
import { cellSide, cellSize, centreOf, type Layout, snapped } from "../layout.ts";
import type { BoardEffect } from "./display.ts";
import { alongPath, type Footprint, onCells } from "./footprint.ts";
import { tilePainter } from "./tiles.ts";

type Draw = BoardEffect["draw"];

const BEAM = "#ffe394";
/** By combo, from 1: it heats up. */
const HEAT = [BEAM, "#ffd24a", "#ffab3d", "#ff7f50", "#ff6fae"];
/** Beyond this side, larger cells get no thicker lines, which would hide the ends of words. */
const WORDS_SIDE = 48;

function essential(ms: number, footprint: Footprint, draw: Draw): BoardEffect {
  return { ms, footprint, draw, essential: true };
}

function ornament(ms: number, footprint: Footprint, draw: Draw): BoardEffect {
  return { ms, footprint, draw };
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

/** `width` and `outset` are in cells. */
export function outline(
  pen: Pen,
  layout: Layout,
  at: Cell,
  colour: string,
  width: number,
  outset = -0.02,
): void {
  const { x, y } = centreOf(layout, at);
  const cell = cellSize(layout);
  const side = Math.min(cellSide(layout), layout.aspect === 1 ? Infinity : WORDS_SIDE);
  const [across, down] = [cell.width / 2 + side * outset, cell.height / 2 + side * outset];
  pen.strokeStyle = colour;
  pen.lineWidth = Math.max(1.5, side * width);
  pen.beginPath();
  pen.roundRect(x - across, y - down, 2 * across, 2 * down, side * (0.5 + outset) * 0.36);
  pen.stroke();
}

export function beam(path: Cell[], combo: number): BoardEffect {
  const footprint: Footprint = (layout) => alongPath(layout, path);
  return essential(480, footprint, (pen, { layout, palette }, progress) => {
    pen.globalAlpha = fading(progress, 0.5);
    tracePath(pen, layout, path);
    pen.strokeStyle = combo > 1 ? `${HEAT[combo - 1]}88` : `${palette.accent}66`;
    pen.lineWidth = Math.max(5, cellSide(layout) * (0.2 + 0.02 * combo));
    pen.stroke();
    pen.strokeStyle = BEAM;
    pen.lineWidth = Math.max(2, cellSide(layout) * 0.08);
    pen.stroke();
  });
}

/** The two tiles of a miss. */
export function wrongTiles(cells: Cell[]): BoardEffect {
  const footprint: Footprint = (layout) => onCells(layout, cells);
  return essential(700, footprint, (pen, { layout, palette }, progress) => {
    pen.globalAlpha = fading(progress, 0.6);
    for (const cell of cells) outline(pen, layout, cell, palette.lives, 0.1, -0.04);
  });
}

/** A matched tile swells, then shrinks away. */
export function pop(mark: string, cell: Cell): BoardEffect {
  const footprint: Footprint = (layout) => onCells(layout, [cell]);
  return essential(300, footprint, (pen, frame, progress, calm) => {
    const { layout } = frame;
    const { x, y } = centreOf(layout, cell);
    const size = cellSize(layout);
    const paint = tilePainter(pen, size, frame);
    const swell = 1 + 0.14 * easeOut(Math.min(1, progress / 0.35)) * cellSide(layout) / size.width;
    const scale = calm ? 1 : swell * easeOut(fading(progress, 0.35));
    pen.globalAlpha = fading(progress, calm ? 0 : 0.7);
    pen.translate(x, y);
    pen.scale(scale, scale);
    paint(mark, -size.width / 2, -size.height / 2, "lit");
  });
}

/** `reach` is in cells. */
export function sparks(cell: Cell, count: number, reach: number): BoardEffect {
  const flights = Array.from({ length: count }, (_, index) => ({
    angle: (index + Math.random()) * 2 * Math.PI / count,
    distance: reach * (0.55 + 0.45 * Math.random()),
  }));
  const footprint: Footprint = (layout) =>
    onCells(layout, [cell], (reach - 0.3) * cellSide(layout));
  return ornament(420 + 110 * reach, footprint, (pen, { layout, palette }, progress) => {
    const { accent, good, lives, tile } = palette;
    const colours = [accent, tile, BEAM, good, accent, lives];
    const { x, y } = centreOf(layout, cell);
    const drop = progress * progress * cellSide(layout) * 0.3;
    flights.forEach(({ angle, distance }, index) => {
      const out = distance * cellSide(layout) * easeOut(progress);
      const radius = cellSide(layout) * 0.08 * fading(progress, 0.3);
      pen.fillStyle = colours[index % colours.length];
      pen.beginPath();
      pen.arc(x + Math.cos(angle) * out, y + Math.sin(angle) * out + drop, radius, 0, 7);
      pen.fill();
    });
  });
}

/** What a match gained, in a cell that it emptied. It lies under any tile that it reaches. */
export function gain(texts: (string | false)[], cell: Cell, combo: number): BoardEffect {
  const lines = texts.filter((text) => text !== false);
  const footprint: Footprint = (layout) => onCells(layout, [cell], 6);
  return essential(1000, footprint, (pen, { layout, palette, art }, progress, calm) => {
    const pixels = clamp(cellSide(layout) * (0.34 + 0.035 * combo), 11, 34) / lines.length ** 0.3;
    const { width: room } = cellSize(layout);
    const [width, height] = [room + pixels / 2, (lines.length + 0.6) * pixels];
    // Text is slow to paint at a new size in every frame, so it is painted once.
    const sprite = art.sprites(`gains ${devicePixels(pen, room)} ${palette.ink}`)(
      `${lines} ${combo}`,
      () =>
        paintSprite(devicePixels(pen, width), devicePixels(pen, height), (pen) => {
          pen.scale(pen.canvas.width / width, pen.canvas.height / height);
          pen.font = canvasFont(Math.round(pixels), 900);
          Object.assign(pen, { textAlign: "center", lineJoin: "round", lineWidth: pixels / 4 });
          Object.assign(pen, { fillStyle: HEAT[combo - 1], strokeStyle: palette.ink });
          lines.forEach((text, index) => {
            pen.strokeText(text, width / 2, (index + 1.15) * pixels, room);
            pen.fillText(text, width / 2, (index + 1.15) * pixels, room);
          });
        }),
    );
    const { x, y } = centreOf(layout, cell);
    const grown = calm ? 1 : easeOut(Math.min(1, progress / 0.35));
    pen.globalCompositeOperation = "destination-over";
    pen.globalAlpha = fading(progress, 0.7);
    pen.drawImage(
      sprite,
      x - width * grown / 2,
      y - height * grown / 2,
      width * grown,
      height * grown,
    );
  });
}

/** A refusal, which rises from just above a point and is kept on the canvas. */
export function floater(text: string, cell: Cell): BoardEffect {
  const footprint: Footprint = (
    layout,
  ) => [{
    x: 0,
    y: Math.max(0, centreOf(layout, cell).y - 62),
    width: layout.size.width + 1,
    height: 68,
  }];
  return essential(
    Math.max(900, 55 * text.length),
    footprint,
    (pen, { layout, palette, art }, progress, calm) => {
      const pixels = Math.round(clamp(cellSide(layout) * 0.32, 16, 24));
      const sprite = art.sprites(`refusals ${pixels} ${layout.density} ${palette.bar}`)(
        text,
        () => paintPill(text, pixels * layout.density, palette),
      );
      const [width, height] = [sprite.width, sprite.height].map((side) => side / layout.density);
      const centre = centreOf(layout, cell);
      const x = clamp(centre.x - width / 2, 0, layout.size.width - width);
      const y = Math.max(pixels * 0.8, centre.y - pixels - (calm ? 0 : 16) * easeOut(progress));
      pen.globalAlpha = fading(progress, 0.7);
      pen.drawImage(
        sprite,
        snapped(x, layout.density),
        snapped(y - height / 2, layout.density),
        width,
        height,
      );
    },
  );
}

/** `pixels` is the size of the text, in device pixels. */
function paintPill(text: string, pixels: number, { bar, lives }: Palette): ImageBitmap {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d")!;
  ruler.font = canvasFont(pixels, 900);
  const [width, height] = [ruler.measureText(text).width + pixels, pixels * 1.44].map(Math.ceil);
  return paintSprite(width, height, (pen) => {
    fillRounded(pen, { x: 0, y: 0, width, height }, pixels, `${bar}e6`);
    Object.assign(pen, { font: ruler.font, fillStyle: lives, textAlign: "center" });
    pen.fillText(text, width / 2, height / 2 + pixels * 0.35);
  });
}

/** Rings that close in on a tile, to lead the eye to it. */
export function beacon(cell: Cell): BoardEffect {
  const footprint: Footprint = (layout) => onCells(layout, [cell], 60);
  return ornament(1100, footprint, (pen, { layout, palette }, progress) => {
    const { x, y } = centreOf(layout, cell);
    const closed = progress * 2 % 1;
    pen.globalAlpha = Math.sin(closed * Math.PI);
    pen.strokeStyle = palette.good;
    pen.lineWidth = 5;
    pen.beginPath();
    pen.arc(x, y, cellSide(layout) * 0.6 + 60 * (1 - easeOut(closed)), 0, 7);
    pen.stroke();
  });
}

/** A broken line between two tiles that no path joins. */
export function blockedLine(from: Cell, to: Cell): BoardEffect {
  // In steps, since one box round a slanting line could be the whole board.
  const steps = Array.from({ length: 9 }, (_, step): Cell => [
    from[0] + (to[0] - from[0]) * step / 8,
    from[1] + (to[1] - from[1]) * step / 8,
  ]);
  const footprint: Footprint = (layout) => alongPath(layout, steps);
  return essential(700, footprint, (pen, { layout, palette }, progress) => {
    pen.globalAlpha = fading(progress, 0.5);
    tracePath(pen, layout, [from, to]);
    pen.setLineDash([cellSide(layout) * 0.1, cellSide(layout) * 0.18]);
    pen.strokeStyle = palette.lives;
    pen.lineWidth = Math.max(2, cellSide(layout) * 0.08);
    pen.stroke();
  });
}
