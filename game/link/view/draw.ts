/** Draws a board in play. */
import type { Cell } from "../../core/level.ts";
import { palette } from "../../ui/palette.ts";
import type { ScreenPoint } from "../../ui/stage.ts";
import { lanesOf } from "../gravity.ts";
import { cellOf, EMPTY, markOf, type Spot, spotAt } from "../grid.ts";
import type { LinkState } from "../state.ts";
import { tracePath } from "./effects.ts";
import { centreOf, type Layout } from "./layout.ts";
import { dropFinished, easeOut, progressOf, type Scene, shownAt } from "./scene.ts";
import { arrowMark, cellPainter } from "./tiles.ts";

/** How high a selected tile rises, in cells. */
const LIFT = 0.09;

/** Returns whether anything is still moving. */
export function drawScene(
  context: CanvasRenderingContext2D,
  layout: Layout,
  state: LinkState,
  scene: Scene,
  now: number,
): boolean {
  const moving = dropFinished(scene, now);
  const { grid } = state;
  const { hovered, selected, pointedOut, cursor } = scene;
  const { good, text, ink } = palette();
  drawCurrents(context, layout, state);
  if (pointedOut) drawDottedPath(context, layout, pointedOut.path);
  drawRestingCells(context, layout, state, scene);
  for (const spot of scene.motions.keys()) {
    if (spot !== selected) drawLiveTile(context, layout, state, scene, spot, now);
  }
  if (hovered !== undefined && hovered !== selected && !scene.motions.has(hovered)) {
    outline(context, layout, cellOf(grid, hovered), `${palette().accent}b0`, 0.045);
  }
  for (const spot of pointedOut?.pair ?? []) {
    if (spot !== selected) outline(context, layout, cellOf(grid, spot), good, 0.1);
  }
  if (selected !== undefined) drawLiveTile(context, layout, state, scene, selected, now);
  if (cursor) {
    outline(context, layout, cursor, ink, 0.15, 0.07);
    outline(context, layout, cursor, text, 0.06, 0.07);
  }
  for (const effect of scene.effects) {
    context.save();
    effect.draw(context, layout, progressOf(effect, now));
    context.restore();
  }
  return moving;
}

function isInView({ cell, size }: Layout, { x, y }: ScreenPoint): boolean {
  return x > -cell && y > -cell && x < size.width + cell && y < size.height + cell;
}

function drawRestingCells(
  context: CanvasRenderingContext2D,
  layout: Layout,
  { grid }: LinkState,
  { motions, selected }: Scene,
): void {
  const paint = cellPainter(context, layout.cell);
  const half = layout.cell / 2;
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const spot = spotAt(grid, column, row);
      if (grid.cells[spot] === EMPTY || spot === selected || motions.has(spot)) continue;
      const centre = centreOf(layout, [column, row]);
      if (isInView(layout, centre)) {
        paint(markOf(grid.cells[spot]), centre.x - half, centre.y - half);
      }
    }
  }
}

/** A tile that is selected, in motion, or both. */
function drawLiveTile(
  context: CanvasRenderingContext2D,
  layout: Layout,
  { grid }: LinkState,
  scene: Scene,
  spot: Spot,
  now: number,
): void {
  const { cell } = layout;
  const motion = scene.motions.get(spot);
  const progress = motion ? progressOf(motion, now) : 1;
  const selected = spot === scene.selected;
  const lift = !selected ? 0 : motion?.kind === "lift" ? easeOut(progress) : 1;
  const shake = motion?.kind === "shake" ? Math.sin(progress * 5 * Math.PI) * (1 - progress) : 0;
  const side = cell * (motion?.kind === "appear" ? easeOut(progress) : 1 + 0.04 * lift);
  const centre = centreOf(layout, shownAt(scene, grid, spot, now));
  if (!isInView(layout, centre)) return;
  const x = centre.x + shake * cell * 0.12 - side / 2;
  const y = centre.y - lift * cell * LIFT - side / 2;
  cellPainter(context, cell)(markOf(grid.cells[spot]), x, y, selected ? "lit" : "plain", side);
}

/** `width` and `outset` are in cells. */
function outline(
  context: CanvasRenderingContext2D,
  layout: Layout,
  at: Cell,
  colour: string,
  width: number,
  outset = -0.02,
): void {
  const { x, y } = centreOf(layout, at);
  const half = layout.cell * (0.5 + outset);
  context.strokeStyle = colour;
  context.lineWidth = Math.max(1.5, layout.cell * width);
  context.beginPath();
  context.roundRect(x - half, y - half, 2 * half, 2 * half, half * 0.36);
  context.stroke();
}

function drawDottedPath(context: CanvasRenderingContext2D, layout: Layout, path: Cell[]): void {
  context.save();
  tracePath(context, layout, path);
  context.setLineDash([0, layout.cell * 0.2]);
  context.strokeStyle = palette().good;
  context.lineWidth = Math.max(3, layout.cell * 0.1);
  context.stroke();
  context.restore();
}

/** Faint arrowheads on the empty cells show which way tiles slide there. */
function drawCurrents(context: CanvasRenderingContext2D, layout: Layout, state: LinkState): void {
  const { grid, level } = state;
  const heads = new Map<Spot, Cell>();
  for (const lane of lanesOf(level.gravity, grid.width, grid.height).flat()) {
    for (let step = 0; step < lane.length; step++) {
      const spot = spotAt(grid, lane.column + step * lane.across, lane.row + step * lane.down);
      if (grid.cells[spot] !== EMPTY) continue;
      const [across, down] = heads.get(spot) ?? [0, 0];
      heads.set(spot, [across - lane.across, down - lane.down]);
    }
  }
  const paint = cellPainter(context, layout.cell);
  for (const [spot, [across, down]] of heads) {
    const centre = centreOf(layout, cellOf(grid, spot));
    const arrow = layout.turned ? arrowMark(-down, across) : arrowMark(across, down);
    if (isInView(layout, centre)) {
      paint(arrow, centre.x - layout.cell / 2, centre.y - layout.cell / 2);
    }
  }
}
