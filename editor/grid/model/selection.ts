/** A selection floats over the board, so that moving it on uncovers what it passed over. */
import { clamp } from "../../../game/core/clamp.ts";
import type { Cell } from "../../../game/core/level.ts";
import {
  type Area,
  areaOf,
  cellsIn,
  contains,
  cropped,
  EMPTY,
  painted,
  type Rows,
} from "./rows.ts";

export interface Selection {
  area: Area;
  piece: Rows;
  /** The board without the piece. */
  under: Rows;
  /** Whether the piece's empty cells hide what is under them, as those of a pasted one do. */
  solid: boolean;
}

export function lifted(rows: Rows, area: Area): Selection {
  const under = painted(rows, cellsIn(area), EMPTY);
  return { area, piece: cropped(rows, area), under, solid: false };
}

/** The board with the piece on it. */
export function settled({ area, piece, under, solid }: Selection): Rows {
  return under.map((row, y) => {
    const marks = piece[y - area.y];
    if (marks === undefined) return row;
    return row.split("").map((below, x) => {
      const mark = marks[x - area.x] ?? below;
      return solid || mark !== EMPTY ? mark : below;
    }).join("");
  });
}

/** It may hang over the edge, but not leave the board. */
export function moved(selection: Selection, across: number, down: number): Selection {
  const { area } = selection;
  const board = areaOf(selection.under);
  const x = clamp(area.x + across, 1 - area.width, board.width - 1);
  const y = clamp(area.y + down, 1 - area.height, board.height - 1);
  return { ...selection, area: { ...area, x, y } };
}

/** Leaves a copy of the piece where it is. */
export function stamped(selection: Selection): Selection {
  return { ...selection, under: settled(selection) };
}

/** A copy beside the piece, on the first side that has room, or else a cell down and across. */
export function duplicated(selection: Selection): Selection {
  const { x, y, width, height } = selection.area;
  const board = areaOf(selection.under);
  const sides = [[width, 0], [0, height], [-width, 0], [0, -height]];
  const [across, down] = sides.find(([across, down]) =>
    contains(board, [x + across, y + down]) &&
    contains(board, [x + across + width - 1, y + down + height - 1])
  ) ?? [1, 1];
  return moved(stamped(selection), across, down);
}

/** Lays a piece on a board that is large enough, with its corner as near to a cell as it fits. */
export function pasted(rows: Rows, piece: Rows, [column, row]: Cell): Selection {
  const [board, size] = [areaOf(rows), areaOf(piece)];
  const x = clamp(column, 0, board.width - size.width);
  const y = clamp(row, 0, board.height - size.height);
  return { area: { ...size, x, y }, piece, under: rows, solid: true };
}
