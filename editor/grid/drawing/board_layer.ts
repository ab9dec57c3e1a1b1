/** The board, with the preview on it. */
import type { Palette } from "../../../game/ui/canvas/palette.ts";
import type { Size } from "../../../game/ui/canvas/stage.ts";
import type { Camera } from "../../../game/ui/canvas/camera.ts";
import type { Layer } from "../../canvas/surface.tsx";
import { areaInSight, drawMarks, drawSockets } from "./draw_cells.ts";
import type { Grid } from "../model/grid.ts";
import { areaOf, cellArea, cellsIn, differences, markAt, type Rows } from "../model/rows.ts";

/** It keeps its picture, so that a frame of a stroke draws only the cells that the frame changed. */
export function boardLayer(grid: Grid, colours: Palette): Layer {
  const picture = document.createElement("canvas");
  const context = picture.getContext("2d")!;
  let drawn: { rows: Rows; view: string; art: unknown } | undefined;

  function redraw(rows: Rows, camera: Camera, size: Size, pixels: Size): void {
    Object.assign(picture, pixels);
    context.scale(devicePixelRatio, devicePixelRatio);
    const seen = areaInSight(areaOf(rows), camera, size);
    if (!seen) return;
    drawSockets(context, camera, [seen], true, colours);
    drawMarks(context, camera, grid.style, cellsIn(seen), (cell) => markAt(rows, cell));
  }

  function retouch(before: Rows, rows: Rows, camera: Camera): void {
    const changed = differences(before, rows);
    drawSockets(context, camera, changed.map(cellArea), false, colours);
    drawMarks(context, camera, grid.style, changed, (cell) => markAt(rows, cell));
  }

  return (screen, camera, size) => {
    const rows = grid.preview.value?.rows ?? grid.rows.value;
    const pixels = { width: screen.canvas.width, height: screen.canvas.height };
    const view = JSON.stringify([camera, pixels, devicePixelRatio, areaOf(rows)]);
    const art = grid.style.art?.value;
    if (drawn?.view === view && drawn.art === art) retouch(drawn.rows, rows, camera);
    else redraw(rows, camera, size, pixels);
    drawn = { rows, view, art };
    screen.drawImage(picture, 0, 0, size.width, size.height);
  };
}
