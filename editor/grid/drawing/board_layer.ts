/** The board, with the preview on it. */
import type { Cell } from "../../../game/core/level.ts";
import type { Palette } from "../../../game/ui/canvas/palette.ts";
import type { Layer } from "../../canvas/surface.tsx";
import { areaInSight, drawMarks, drawSockets } from "./draw_cells.ts";
import type { Grid } from "../model/grid.ts";
import {
  type Area,
  areaAround,
  areaOf,
  cellsIn,
  differences,
  markAt,
  type Rows,
} from "../model/rows.ts";

/** For a canvas that keeps its picture: a frame of a stroke draws only the cells that it changed. */
export function boardLayer(grid: Grid, colours: Palette): Layer {
  let drawn: { rows: Rows; view: string; art: unknown; context: unknown } | undefined;

  return (context, camera, size) => {
    const rows = grid.preview.value?.rows ?? grid.rows.value;
    const view = JSON.stringify([
      camera,
      size,
      devicePixelRatio,
      areaOf(rows),
    ]);
    const art = grid.style.art?.value;
    const kept = drawn?.view === view && drawn.art === art && drawn.context === context &&
      drawn.rows;
    drawn = { rows, view, art, context };

    context.resetTransform();
    // Exactly this scale keeps cells on whole pixels, so that a new one hides all of the old.
    context.scale(devicePixelRatio, devicePixelRatio);
    if (!kept) context.clearRect(0, 0, size.width + 1, size.height + 1);
    const areas = (kept ? joined(differences(kept, rows)) : [areaOf(rows)])
      .flatMap((area) => areaInSight(area, camera, size) ?? []);
    drawSockets(context, camera, areas, !kept, colours);
    drawMarks(context, camera, grid.style, areas.flatMap(cellsIn), (cell) => markAt(rows, cell));
  };
}

/** Areas that nearly fill a box are drawn as that box, whose grid takes far fewer lines. */
function joined(areas: Area[]): Area[] {
  if (areas.length === 0) return areas;
  const box = areaAround(
    areas.flatMap(({ x, y, width, height }): Cell[] => [[x, y], [x + width - 1, y + height - 1]]),
  );
  const cells = areas.reduce((sum, { width, height }) => sum + width * height, 0);
  return cells > 0.6 * box.width * box.height ? [box] : areas;
}
