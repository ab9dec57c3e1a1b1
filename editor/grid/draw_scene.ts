/** The board as the level has it. A stroke in progress costs no drawing of this. */
import type { Size } from "../../game/ui/stage.ts";
import { boxOnScreen, type Camera } from "../canvas/camera.ts";
import { cellsInSight, drawMarks, drawSockets, lineColour } from "./draw_cells.ts";
import type { Grid } from "./grid.ts";
import { areaOf, markAt } from "./rows.ts";

export function drawScene(
  context: CanvasRenderingContext2D,
  grid: Grid,
  camera: Camera,
  size: Size,
): void {
  const rows = grid.rows.value;
  const { x, y, width, height } = boxOnScreen(camera, areaOf(rows));
  context.fillStyle = lineColour();
  context.fillRect(x - 1, y - 1, width + 3, height + 3);
  const cells = cellsInSight(areaOf(rows), camera, size);
  drawSockets(context, camera, cells);
  drawMarks(context, camera, grid.style, cells, (cell) => markAt(rows, cell));
}
