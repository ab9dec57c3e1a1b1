/** The four grips outside the board that resize it. */
import type { ScreenPoint } from "../../../game/ui/canvas/stage.ts";
import { boxOnScreen, type Camera } from "../../../game/ui/canvas/camera.ts";
import type { Drag, Pointer } from "../../canvas/gestures.ts";
import { type Grid, resize, watchBoard } from "../model/grid.ts";
import { type Edge, EDGES, outlineWithEdge } from "../model/resize.ts";
import { type Area, areaOf, sameSize } from "../model/rows.ts";

/** The way out of the board through each edge. */
export const OUTWARD: Record<Edge, [across: number, down: number]> = {
  left: [-1, 0],
  right: [1, 0],
  top: [0, -1],
  bottom: [0, 1],
};

/** Pixels from an edge to its handle, which leaves a game room to draw beside the board. */
const DISTANCE = 19;
export const HANDLE_LENGTH = 36;
/** Pixels that a pointer may stray and still make a click. */
const CLICK_SLACK = 10;

export function handleCentre(camera: Camera, board: Area, edge: Edge): ScreenPoint {
  const { x, y, width, height } = boxOnScreen(camera, board);
  const [across, down] = OUTWARD[edge];
  return {
    x: x + width / 2 + across * (width / 2 + DISTANCE),
    y: y + height / 2 + down * (height / 2 + DISTANCE),
  };
}

export function handleAt(grid: Grid, { screen, touch }: Pointer): Edge | undefined {
  const slack = touch ? DISTANCE - 1 : 10;
  return EDGES.find((edge) => {
    const centre = handleCentre(grid.viewport.camera.value, areaOf(grid.rows.value), edge);
    const [across, down] = [Math.abs(screen.x - centre.x), Math.abs(screen.y - centre.y)];
    const [off, along] = OUTWARD[edge][0] ? [across, down] : [down, across];
    return off <= slack && along <= HANDLE_LENGTH / 2 + slack;
  });
}

/** A click adds one row or column, since a narrow screen has no room to drag outward. */
export function dragHandle(grid: Grid, edge: Edge, start: Pointer): Drag {
  const [across, down] = OUTWARD[edge];
  let dragged = false;
  function outlineAt({ screen, world }: Pointer): Area {
    dragged ||= Math.hypot(screen.x - start.screen.x, screen.y - start.screen.y) > CLICK_SLACK;
    const pulled = (world[0] - start.world[0]) * across + (world[1] - start.world[1]) * down;
    const cells = dragged ? Math.round(pulled) : 1;
    return outlineWithEdge(areaOf(grid.rows.value), edge, cells, grid.style.limits);
  }
  let over = false;
  const stopWatching = watchBoard(grid, sameSize, { abandon: cancel });
  function cancel(): void {
    over = true;
    stopWatching();
    grid.outline.value = undefined;
  }
  return {
    move(pointer): void {
      const outline = outlineAt(pointer);
      if (dragged && !over) grid.outline.value = outline;
    },
    end(pointer): void {
      stopWatching();
      if (!over) resize(grid, outlineAt(pointer));
    },
    cancel,
  };
}
