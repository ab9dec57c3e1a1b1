/** Draws a board in play. */
import type { Cell } from "../../../core/level.ts";
import { drawEffects, easeOut } from "../../../ui/canvas/effects.ts";
import type { Box, Pen } from "../../../ui/canvas/shapes.ts";
import { cellOf, type Grid, type Spot } from "../../board/grid.ts";
import { cellSide, cellSize, centreOf, isInView, type Layout, snapped } from "../layout.ts";
import { type Display, type Frame, marksAt, shownAt } from "./display.ts";
import { outline, tracePath } from "./effects.ts";
import { alongPath, inCells, onCells } from "./footprint.ts";
import type { DrawStill } from "./still.ts";
import { tilePainter } from "./tiles.ts";

/** How high a selected tile rises, in cells. */
const LIFT = 0.09;

export function drawBoard(
  pen: Pen,
  frame: Frame,
  grid: Grid,
  display: Display,
  drawStill: DrawStill,
): void {
  const { layout, palette: { accent, good, text, ink } } = frame;
  const { hovered, selected, pointedOut, cursor } = display;
  const moving = display.motions.playing;
  const isLive = (spot: Spot): boolean => spot === selected || moving.has(spot);
  drawStill(pen, frame, grid, isLive, footprintOf(layout, grid, display));
  const drawLiveTile = liveTilePainter(pen, frame, grid, display);
  if (pointedOut) drawDottedPath(pen, frame, pointedOut.path);
  for (const { effect: { spot } } of moving.values()) if (spot !== selected) drawLiveTile(spot);
  if (hovered !== undefined && hovered !== selected && !moving.has(hovered)) {
    outline(pen, layout, cellOf(grid, hovered), `${accent}b0`, 0.045);
  }
  for (const spot of pointedOut?.pair ?? []) {
    if (spot === selected) continue;
    // Within its own cell, so that the marks of two neighbours do not cross.
    outline(pen, layout, cellOf(grid, spot), ink, 0.14, -0.04);
    outline(pen, layout, cellOf(grid, spot), good, 0.1, -0.04);
    tintOutlined(pen, good);
  }
  if (selected !== undefined) drawLiveTile(selected);
  if (cursor) {
    outline(pen, layout, cursor, ink, 0.15, 0.07);
    outline(pen, layout, cursor, text, 0.06, 0.07);
  }
  drawEffects(pen, display.effects, frame);
}

/** Of all that is drawn over the cells at rest. */
function footprintOf(layout: Layout, grid: Grid, display: Display): Box[] {
  const { hovered, selected, pointedOut, cursor, motions, effects } = display;
  const [sliding, marked] = [[] as Cell[], cursor ? [cursor] : []];
  for (const { effect: { kind, spot } } of motions.playing.values()) {
    (kind === "slide" ? sliding : marked).push(shownAt(display, grid, spot));
  }
  for (const spot of [hovered, selected]) {
    if (spot !== undefined) marked.push(shownAt(display, grid, spot));
  }
  return [
    ...inCells(layout, sliding),
    ...onCells(layout, marked),
    ...alongPath(layout, pointedOut?.path ?? []),
    ...[...effects.playing.values()].flatMap(({ effect }) => effect.footprint(layout)),
  ];
}

/** Gives the function that draws a tile that is selected, in motion, or both. */
function liveTilePainter(
  pen: Pen,
  frame: Frame,
  grid: Grid,
  display: Display,
): (spot: Spot) => void {
  const { layout } = frame;
  const cell = cellSize(layout);
  const side = cellSide(layout);
  const paint = tilePainter(pen, cell, frame);
  return (spot) => {
    const { effect: motion, progress = 1 } = display.motions.playing.get(spot) ?? {};
    const selected = spot === display.selected;
    const lift = !selected ? 0 : motion?.kind === "lift" ? easeOut(progress) : 1;
    const shake = motion?.kind === "shake" ? Math.sin(progress * 5 * Math.PI) * (1 - progress) : 0;
    const grown = motion?.kind === "appear"
      ? easeOut(progress)
      : 1 + 0.04 * lift * side / cell.width;
    const centre = centreOf(layout, shownAt(display, grid, spot));
    if (!isInView(layout, centre)) return;
    const x = centre.x + shake * side * 0.12 - cell.width * grown / 2;
    const y = centre.y - lift * side * LIFT - cell.height * grown / 2;
    // On whole pixels a sprite is only copied, which is several times quicker.
    const [left, top] = [x, y].map((at) => grown === 1 ? snapped(at, layout.density) : at);
    paint(marksAt(grid, spot), left, top, selected ? "lit" : "plain", cell.width * grown);
  };
}

/** Colours the tile that was last outlined, and leaves its picture clear. */
function tintOutlined(pen: Pen, colour: string): void {
  pen.save();
  pen.globalCompositeOperation = "multiply";
  pen.fillStyle = `${colour}60`;
  pen.fill();
  pen.restore();
}

function drawDottedPath(pen: Pen, { layout, palette }: Frame, path: Cell[]): void {
  pen.save();
  pen.globalCompositeOperation = "destination-over";
  tracePath(pen, layout, path);
  pen.setLineDash([0, cellSide(layout) * 0.2]);
  pen.strokeStyle = palette.good;
  pen.lineWidth = Math.max(3, cellSide(layout) * 0.1);
  pen.stroke();
  pen.restore();
}
