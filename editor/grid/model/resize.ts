/** The outline that a board is to have, in its present cells. `cropped` then gives the new rows. */
import { clamp } from "../../../game/core/clamp.ts";
import type { Size } from "../../../game/ui/canvas/stage.ts";
import { type Area, areaAround, areaOf, cellsIn, EMPTY, markAt, type Rows } from "./rows.ts";

export interface SizeLimits {
  min: Size;
  max: Size;
}

export const EDGES = ["left", "right", "top", "bottom"] as const;
export type Edge = typeof EDGES[number];

/** The edges that move when a size is typed, as the share taken by the left and by the top. */
export const GROWTHS = {
  rightBottom: [0, 0],
  rightTop: [0, 1],
  leftBottom: [1, 0],
  leftTop: [1, 1],
  allRound: [0.5, 0.5],
} as const;
export type Growth = keyof typeof GROWTHS;

export function usualGrowth(floor: boolean): Growth {
  return floor ? "rightTop" : "rightBottom";
}

export function outlineOfSize(board: Size, { width, height }: Size, growth: Growth): Area {
  const [left, top] = GROWTHS[growth];
  const x = Math.trunc((board.width - width) * left);
  const y = Math.trunc((board.height - height) * top);
  return { x, y, width, height };
}

/** Moves one edge outward by some cells, as far as the limits allow. */
export function outlineWithEdge(board: Size, edge: Edge, cells: number, limits: SizeLimits): Area {
  const side = edge === "left" || edge === "right" ? "width" : "height";
  const size = { ...board, [side]: clamp(board[side] + cells, limits.min[side], limits.max[side]) };
  return outlineOfSize(board, size, edge === "left" || edge === "top" ? "leftTop" : "rightBottom");
}

/** Without the empty rows and columns at the edges, or nothing if there are none to take. */
export function trimmedOutline(rows: Rows): Area | undefined {
  const board = areaOf(rows);
  const used = cellsIn(board).filter((cell) => markAt(rows, cell) !== EMPTY);
  const area = used.length > 0 ? areaAround(used) : board;
  return area.width < board.width || area.height < board.height ? area : undefined;
}
