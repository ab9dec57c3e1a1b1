/** The board, with the preview on it. */
import type { Palette } from "../../../game/ui/canvas/palette.ts";
import type { Layer } from "../../canvas/surface.tsx";
import { areaInSight, drawMarks, drawSockets } from "./draw_cells.ts";
import type { Grid } from "../model/grid.ts";
import { areaOf, cellsIn, differences, markAt, type Rows } from "../model/rows.ts";

/** For a canvas that keeps its picture: a frame of a stroke draws only the cells that it changed. */
export function boardLayer(grid: Grid, colours: Palette): Layer {
  let drawn: { rows: Rows; view: string; art: unknown; canvas: HTMLCanvasElement } | undefined;

  return (context, camera, size) => {
    const rows = grid.preview.value?.rows ?? grid.rows.value;
    const { canvas } = context;
    const view = JSON.stringify([
      camera,
      canvas.width,
      canvas.height,
      devicePixelRatio,
      areaOf(rows),
    ]);
    const art = grid.style.art?.value;
    const kept = drawn?.view === view && drawn.art === art && drawn.canvas === canvas && drawn.rows;
    drawn = { rows, view, art, canvas };

    context.resetTransform();
    if (!kept) context.clearRect(0, 0, canvas.width, canvas.height);
    // Exactly this scale keeps cells on whole pixels, so that a new one hides all of the old.
    context.scale(devicePixelRatio, devicePixelRatio);
    const areas = (kept ? differences(kept, rows) : [areaOf(rows)])
      .flatMap((area) => areaInSight(area, camera, size) ?? []);
    drawSockets(context, camera, areas, !kept, colours);
    drawMarks(context, camera, grid.style, areas.flatMap(cellsIn), (cell) => markAt(rows, cell));
  };
}
