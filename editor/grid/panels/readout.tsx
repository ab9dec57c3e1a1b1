/** The line over the board: its size and what it holds, and the selection or the cell. */
import type { VNode } from "preact";
import { say, t } from "../../../game/ui/words/language.ts";
import type { Grid } from "../model/grid.ts";
import { areaOf, contains, cropped } from "../model/rows.ts";

export function Readout({ grid }: { grid: Grid }): VNode {
  const committed = grid.rows.value;
  const outline = grid.outline.value;
  const rows = outline ? cropped(committed, outline) : grid.preview.value?.rows ?? committed;
  const [board, cell, selected] = [areaOf(rows), grid.spot.value?.cell, grid.selection.value?.area];
  const place = cell && contains(board, cell) &&
    t("grid.place", { column: cell[0] + 1, row: cell[1] + 1 });
  return (
    <p class="readout">
      <span>{board.width} × {board.height} · {say(grid.style.tally(rows))}</span>
      <span>
        {selected
          ? t("grid.selectionSize", { width: selected.width, height: selected.height })
          : place}
      </span>
    </p>
  );
}
