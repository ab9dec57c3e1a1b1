/** Draws a board in play. */
import type { Cell } from "../../../core/level.ts";
import { palette } from "../../../ui/canvas/palette.ts";
import { cellOf, markOf, type Spot } from "../../board/grid.ts";
import type { LinkState } from "../../state.ts";
import { tracePath } from "./effects.ts";
import { centreOf, isInView, type Layout } from "../layout.ts";
import { dropFinished, easeOut, progressOf, type Scene, shownAt } from "./scene.ts";
import { cellPainter } from "./tiles.ts";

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
  scene.drawStill(context, layout, grid, (spot) => spot === selected || scene.motions.has(spot));
  if (pointedOut) drawDottedPath(context, layout, pointedOut.path);
  for (const spot of scene.motions.keys()) {
    if (spot !== selected) drawLiveTile(context, layout, state, scene, spot, now);
  }
  if (hovered !== undefined && hovered !== selected && !scene.motions.has(hovered)) {
    outline(context, layout, cellOf(grid, hovered), `${palette().accent}b0`, 0.045);
  }
  for (const spot of pointedOut?.pair ?? []) {
    if (spot === selected) continue;
    // Within its own cell, so that the marks of two neighbours do not cross.
    outline(context, layout, cellOf(grid, spot), ink, 0.14, -0.04);
    outline(context, layout, cellOf(grid, spot), good, 0.1, -0.04);
    tintOutlined(context, good);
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

/** Colours the tile that was last outlined, and leaves its picture clear. */
function tintOutlined(context: CanvasRenderingContext2D, colour: string): void {
  context.save();
  context.globalCompositeOperation = "multiply";
  context.fillStyle = `${colour}60`;
  context.fill();
  context.restore();
}

function drawDottedPath(context: CanvasRenderingContext2D, layout: Layout, path: Cell[]): void {
  context.save();
  context.globalCompositeOperation = "destination-over";
  tracePath(context, layout, path);
  context.setLineDash([0, layout.cell * 0.2]);
  context.strokeStyle = palette().good;
  context.lineWidth = Math.max(3, layout.cell * 0.1);
  context.stroke();
  context.restore();
}
