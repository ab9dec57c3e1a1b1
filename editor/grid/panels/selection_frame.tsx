import type { VNode } from "preact";
import { boxOnScreen } from "../../../game/ui/canvas/camera.ts";
import type { Grid } from "../model/grid.ts";

/** It is not on the overlay's canvas, all of which would be copied at each step of a drag. */
export function SelectionFrame({ grid }: { grid: Grid }): VNode | null {
  const area = grid.selection.value?.area;
  if (!area) return null;
  const box = boxOnScreen(grid.viewport.camera.value, area);
  return (
    <svg class="selection-frame" aria-hidden="true">
      <rect {...box} rx="3" />
      <rect {...box} rx="3" />
    </svg>
  );
}
