/** The middle of a grid workspace: the surface, with the palette, the readout and the options. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../game/ui/words/language.ts";
import { type Layers, Surface } from "../../canvas/surface.tsx";
import type { GridActions } from "../tools/actions.ts";
import type { Cursor } from "../tools/cursor.ts";
import type { Grid } from "../model/grid.ts";
import { isInPalette } from "../model/paints.ts";
import { PaletteStrip } from "./palette_strip.tsx";
import type { GridPointer } from "../tools/pointer.ts";
import { Readout } from "./readout.tsx";
import { SelectionFrame } from "./selection_frame.tsx";
import { ToolOptions } from "./tool_options.tsx";

interface BoardAreaProps {
  grid: Grid;
  cursor: Cursor;
  pointer: GridPointer;
  actions: GridActions;
  layers: Layers;
}

export function BoardArea(
  { grid, cursor, pointer, actions, layers }: BoardAreaProps,
): VNode {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => followFocus(area.current!, grid, cursor), [grid]);
  useLayoutEffect(() => {
    addEventListener("pointerdown", pointer.aim, true);
    return () => removeEventListener("pointerdown", pointer.aim, true);
  }, [pointer]);
  return (
    <div class="grid-area">
      {isInPalette(grid.style, grid.paint.value) && <PaletteStrip grid={grid} />}
      <Surface
        area={area}
        viewport={grid.viewport}
        handlers={pointer}
        cursor={pointer.cursor}
        {...layers}
        label={t("grid.surface")}
      >
        <SelectionFrame grid={grid} />
        <Readout grid={grid} />
        <ToolOptions grid={grid} actions={actions} />
      </Surface>
    </div>
  );
}

/** Tabbing to the board shows the cursor, and moving the cursor brings the focus to the board. */
function followFocus(area: HTMLElement, grid: Grid, cursor: Cursor): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keyup", ({ key, target }) => {
    if (key === "Shift") cursor.release();
    if (key === "Tab" && target === area) cursor.show();
  }, { signal });
  area.addEventListener("blur", () => {
    cursor.cancel();
    if (grid.spot.value?.by === "keys") grid.spot.value = undefined;
  }, { signal });
  signal.addEventListener(
    "abort",
    grid.spot.subscribe((spot) => spot?.by === "keys" && area.focus({ preventScroll: true })),
  );
  return () => listening.abort();
}
