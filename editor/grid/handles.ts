/** The four grips outside the board that resize it. */
import type { ScreenPoint } from "../../game/ui/stage.ts";
import { boxOnScreen, type Camera } from "../canvas/camera.ts";
import type { Drag, Pointer } from "../canvas/gestures.ts";
import { type Grid, resize } from "./grid.ts";
import { type Edge, EDGES, outlineWithEdge } from "./resize.ts";
import { type Area, areaOf } from "./rows.ts";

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

export function dragHandle(grid: Grid, edge: Edge, { world: from }: Pointer): Drag {
  const [across, down] = OUTWARD[edge];
  function outlineAt({ world: to }: Pointer): Area {
    const cells = Math.round((to[0] - from[0]) * across + (to[1] - from[1]) * down);
    return outlineWithEdge(areaOf(grid.rows.value), edge, cells, grid.style.limits);
  }
  return {
    move: (pointer) => grid.outline.value = outlineAt(pointer),
    end: (pointer) => resize(grid, outlineAt(pointer)),
    cancel: () => grid.outline.value = undefined,
  };
}
