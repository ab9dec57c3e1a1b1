/** All that comes and goes over the board: what a press would paint, marks, axes and handles. */
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Cell } from "../../../game/core/level.ts";
import { canvasFont, type Palette } from "../../../game/ui/canvas/palette.ts";
import { fillRounded } from "../../../game/ui/canvas/shapes.ts";
import type { Size } from "../../../game/ui/canvas/stage.ts";
import { boxOnScreen, type Camera, toScreen } from "../../../game/ui/canvas/camera.ts";
import type { Layer } from "../../canvas/surface.tsx";
import { areaInSight, drawMarks, drawSockets } from "./draw_cells.ts";
import type { Grid } from "../model/grid.ts";
import { HANDLE_LENGTH, handleCentre, OUTWARD } from "../tools/handles.ts";
import { paintedMark } from "../model/paints.ts";
import { type Edge, EDGES } from "../model/resize.ts";
import { type Area, areaOf, cellArea, cellsIn, contains, EMPTY, markAt } from "../model/rows.ts";
import { reach } from "../tools/strokes.ts";
import { TOOLS } from "../tools/tools.ts";

interface Overlay {
  context: CanvasRenderingContext2D;
  grid: Grid;
  camera: Camera;
  size: Size;
  colours: Palette;
}

export function overlayLayer(
  grid: Grid,
  colours: Palette,
  marked: ReadonlySignal<Cell[] | undefined>,
  activeHandle: ReadonlySignal<Edge | undefined>,
): Layer {
  // As computed values, these do not draw the overlay again at each step of a stroke.
  const hovered = computed(() => grid.preview.value ? undefined : grid.spot.value?.cell);
  const cursor = computed(() => grid.spot.value?.by === "keys" && grid.spot.value.cell);
  return (context, camera, size) => {
    const overlay = { context, grid, camera, size, colours };
    drawOutline(overlay);
    if (hovered.value) drawHover(overlay, hovered.value);
    drawAxes(overlay);
    for (const cell of marked.value ?? []) drawProblemMark(overlay, cell);
    if (cursor.value) frame(overlay, cellArea(cursor.value), colours.accent, 3);
    for (const edge of EDGES) drawHandle(overlay, edge, edge === activeHandle.value);
  };
}

/** A resize in progress shows the cells that it adds, and dims those that it cuts. */
function drawOutline(overlay: Overlay): void {
  const { context, grid, camera, size, colours } = overlay;
  const [board, outline] = [areaOf(grid.rows.value), grid.outline.value];
  if (!outline) return;
  const seen = areaInSight(outline, camera, size);
  if (seen) drawSockets(context, camera, [seen], true, colours);
  const { x, y, width, height } = boxOnScreen(camera, board);
  context.clearRect(x, y, width, height);
  const cut = cellsIn(board).filter((cell) => !contains(outline, cell));
  tint(overlay, cut, colours.ink, 0.75);
  frame(overlay, outline, colours.accent, 2);
}

/** What a press on the cell under the mouse or cursor would do. */
function drawHover(overlay: Overlay, hovered: Cell): void {
  const { context, grid, camera, colours } = overlay;
  const tool = grid.tool.value;
  if (!contains(areaOf(grid.rows.value), hovered)) return;
  const selection = grid.selection.value;
  if (selection && contains(selection.area, hovered)) return;
  const cells = reach(grid, tool, hovered);
  const mark = tool === "eraser" ? EMPTY : TOOLS[tool].paints && grid.paint.value;
  if (tool === "fill") tint(overlay, cells, colours.accent, 0.25);
  const ghosts = tool === "fill" ? [hovered] : cells;
  if (mark) {
    const before = (cell: Cell): string => markAt(grid.rows.value, cell) ?? EMPTY;
    const after = (cell: Cell): string => paintedMark(grid.style, mark, before(cell));
    const changing = ghosts.filter((cell) => after(cell) !== before(cell));
    tint(overlay, changing, colours.panel, 0.7);
    context.globalAlpha = 0.6;
    drawMarks(context, camera, grid.style, changing, after);
    context.globalAlpha = 1;
  }
  for (const cell of ghosts) frame(overlay, cellArea(cell), colours.text, 1.5);
}

function drawAxes(overlay: Overlay): void {
  const { context, grid, camera, colours } = overlay;
  const { x, y, width, height } = boxOnScreen(camera, areaOf(grid.rows.value));
  const { across, down } = grid.mirror.value;
  const overhang = 12;
  context.beginPath();
  if (across) {
    context.moveTo(x + width / 2, y - overhang);
    context.lineTo(x + width / 2, y + height + overhang);
  }
  if (down) {
    context.moveTo(x - overhang, y + height / 2);
    context.lineTo(x + width + overhang, y + height / 2);
  }
  strokeClearly(overlay, colours.accent, 2, [8, 6]);
}

/** A red frame, with an exclamation mark where the cell has room for one. */
function drawProblemMark(overlay: Overlay, cell: Cell): void {
  const { context, camera, colours } = overlay;
  const { ink, lives } = colours;
  tint(overlay, [cell], lives, 0.3);
  frame(overlay, cellArea(cell), lives, Math.min(3, camera.scale / 6));
  if (camera.scale < 24) return;
  const corner = toScreen(camera, [cell[0] + 1, cell[1]]);
  context.beginPath();
  context.arc(corner.x - 7, corner.y + 7, 8, 0, 2 * Math.PI);
  context.fillStyle = lives;
  context.fill();
  Object.assign(context, { fillStyle: ink, font: canvasFont(13, 900), textAlign: "center" });
  context.fillText("!", corner.x - 7, corner.y + 12);
}

function drawHandle(
  { context, grid, camera, colours }: Overlay,
  edge: Edge,
  active: boolean,
): void {
  const { x, y } = handleCentre(camera, grid.outline.value ?? areaOf(grid.rows.value), edge);
  const [width, height] = OUTWARD[edge][0] ? [12, HANDLE_LENGTH] : [HANDLE_LENGTH, 12];
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  fillRounded(context, box, 6, active ? colours.accent : colours.muted);
  context.fillStyle = colours.ink;
  context.fillRect(x - 4, y - 1, 8, 2);
  context.fillRect(x - 1, y - 4, 2, 8);
}

/** As one path, so that a cell listed twice is no darker and neighbours have no seam. */
function tint({ context, camera }: Overlay, cells: Cell[], colour: string, alpha: number): void {
  context.beginPath();
  for (const cell of cells) {
    const { x, y } = toScreen(camera, cell);
    context.rect(x, y, camera.scale, camera.scale);
  }
  Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
  context.fill();
  context.globalAlpha = 1;
}

function frame(
  overlay: Overlay,
  area: Area,
  colour: string,
  weight: number,
): void {
  const { x, y, width, height } = boxOnScreen(overlay.camera, area);
  overlay.context.beginPath();
  overlay.context.roundRect(x, y, width, height, 3);
  strokeClearly(overlay, colour, weight);
}

/** A dark line under the coloured one shows it on pale tiles and on the dark board alike. */
function strokeClearly(
  { context, colours }: Overlay,
  colour: string,
  weight: number,
  dash: number[] = [],
): void {
  Object.assign(context, { strokeStyle: colours.bar, lineWidth: weight + 2 });
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: weight });
  context.setLineDash(dash);
  context.stroke();
  context.setLineDash([]);
}
