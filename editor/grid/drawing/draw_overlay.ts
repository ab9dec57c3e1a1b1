/** All that comes and goes over the board: previews, marks, axes and handles. */
import type { Cell } from "../../../game/core/level.ts";
import { canvasFont, palette } from "../../../game/ui/canvas/palette.ts";
import type { Size } from "../../../game/ui/canvas/stage.ts";
import { boxOnScreen, type Camera, toScreen } from "../../canvas/camera.ts";
import { areaInSight, drawMarks, drawSockets } from "./draw_cells.ts";
import type { Grid } from "../model/grid.ts";
import { HANDLE_LENGTH, handleCentre, OUTWARD } from "../tools/handles.ts";
import { type Edge, EDGES } from "../model/resize.ts";
import { type Area, areaOf, cellArea, cellsIn, contains, EMPTY, markAt } from "../model/rows.ts";
import { reach } from "../tools/strokes.ts";
import { TOOLS } from "../tools/tools.ts";

interface Scene {
  context: CanvasRenderingContext2D;
  grid: Grid;
  camera: Camera;
  size: Size;
}

export function drawOverlay(scene: Scene, marked: Cell[], activeHandle: Edge | undefined): void {
  const { grid } = scene;
  drawOutline(scene);
  drawPreview(scene);
  drawAxes(scene);
  for (const cell of marked) drawProblemMark(scene, cell);
  if (grid.selection.value) drawSelection(scene, grid.selection.value.area);
  if (grid.spot.value?.by === "keys") {
    frame(scene, cellArea(grid.spot.value.cell), palette().accent, 3);
  }
  for (const edge of EDGES) drawHandle(scene, edge, edge === activeHandle);
}

/** A resize in progress shows the cells that it adds, and dims those that it cuts. */
function drawOutline(scene: Scene): void {
  const { context, grid, camera, size } = scene;
  const [board, outline] = [areaOf(grid.rows.value), grid.outline.value];
  if (!outline) return;
  const seen = areaInSight(outline, camera, size);
  if (seen) drawSockets(context, camera, [seen], true);
  const { x, y, width, height } = boxOnScreen(camera, board);
  context.clearRect(x, y, width, height);
  const cut = cellsIn(board).filter((cell) => !contains(outline, cell));
  tint(scene, cut, palette().ink, 0.75);
  frame(scene, outline, palette().accent, 2);
}

/** What a press on the cell under the mouse or cursor would do. */
function drawPreview(scene: Scene): void {
  const { context, grid, camera } = scene;
  const [spot, tool] = [grid.spot.value, grid.tool.value];
  if (!spot || grid.draft.value || !contains(areaOf(grid.rows.value), spot.cell)) return;
  const selection = grid.selection.value;
  if (selection && contains(selection.area, spot.cell)) return;
  const cells = reach(grid, tool, spot.cell);
  const mark = tool === "eraser" ? EMPTY : TOOLS[tool].paints && grid.paint.value;
  if (tool === "fill") tint(scene, cells, palette().accent, 0.25);
  const ghosts = tool === "fill" ? [spot.cell] : cells;
  if (mark) {
    const changing = ghosts.filter((cell) => markAt(grid.rows.value, cell) !== mark);
    tint(scene, changing, palette().panel, 0.7);
    context.globalAlpha = 0.6;
    drawMarks(context, camera, grid.style, changing, () => mark);
    context.globalAlpha = 1;
  }
  for (const cell of ghosts) frame(scene, cellArea(cell), palette().text, 1.5);
}

function drawAxes({ context, grid, camera }: Scene): void {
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
  strokeClearly(context, palette().accent, 2, [8, 6]);
}

/** A red frame, with an exclamation mark where the cell has room for one. */
function drawProblemMark(scene: Scene, cell: Cell): void {
  const { context, camera } = scene;
  const { ink, lives } = palette();
  tint(scene, [cell], lives, 0.3);
  frame(scene, cellArea(cell), lives, Math.min(3, camera.scale / 6));
  if (camera.scale < 24) return;
  const corner = toScreen(camera, [cell[0] + 1, cell[1]]);
  context.beginPath();
  context.arc(corner.x - 7, corner.y + 7, 8, 0, 2 * Math.PI);
  context.fillStyle = lives;
  context.fill();
  Object.assign(context, { fillStyle: ink, font: canvasFont(13, 900), textAlign: "center" });
  context.fillText("!", corner.x - 7, corner.y + 12);
}

function drawSelection(scene: Scene, area: Area): void {
  const { context, camera } = scene;
  const { x, y, width, height } = boxOnScreen(camera, area);
  Object.assign(context, { fillStyle: palette().good, globalAlpha: 0.2 });
  context.fillRect(x, y, width, height);
  context.globalAlpha = 1;
  frame(scene, area, palette().text, 2, [6, 4]);
}

function drawHandle({ context, grid, camera }: Scene, edge: Edge, active: boolean): void {
  const { x, y } = handleCentre(camera, grid.outline.value ?? areaOf(grid.rows.value), edge);
  const [width, height] = OUTWARD[edge][0] ? [12, HANDLE_LENGTH] : [HANDLE_LENGTH, 12];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, 6);
  context.fillStyle = active ? palette().accent : palette().muted;
  context.fill();
  context.fillStyle = palette().ink;
  context.fillRect(x - 4, y - 1, 8, 2);
  context.fillRect(x - 1, y - 4, 2, 8);
}

/** As one path, so that a cell listed twice is no darker and neighbours have no seam. */
function tint({ context, camera }: Scene, cells: Cell[], colour: string, alpha: number): void {
  context.beginPath();
  for (const cell of cells) {
    const { x, y } = toScreen(camera, cell);
    context.rect(x, y, camera.scale, camera.scale);
  }
  Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
  context.fill();
  context.globalAlpha = 1;
}

function frame(scene: Scene, area: Area, colour: string, weight: number, dash?: number[]): void {
  const { x, y, width, height } = boxOnScreen(scene.camera, area);
  scene.context.beginPath();
  scene.context.roundRect(x, y, width, height, 3);
  strokeClearly(scene.context, colour, weight, dash);
}

/** A dark line under the coloured one shows it on pale tiles and on the dark board alike. */
function strokeClearly(
  context: CanvasRenderingContext2D,
  colour: string,
  weight: number,
  dash: number[] = [],
): void {
  Object.assign(context, { strokeStyle: palette().bar, lineWidth: weight + 2 });
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: weight });
  context.setLineDash(dash);
  context.stroke();
  context.setLineDash([]);
}
