/** Where a board lies on its canvas: fitted, turned on its side if that helps, and zoomed. */
import { clamp } from "../../core/clamp.ts";
import type { Cell } from "../../core/level.ts";
import type { ScreenPoint, Size } from "../../ui/canvas/stage.ts";
import type { Gravity } from "../board/gravity.ts";

export interface Layout {
  /** The canvas. */
  size: Size;
  /** As seen on screen. */
  columns: number;
  rows: number;
  /** A quarter turn clockwise. */
  turned: boolean;
  /** The side of a cell. */
  cell: number;
  /** The board's top left corner. */
  x: number;
  y: number;
  /** Device pixels to a CSS pixel. Cells keep to whole device pixels, which keeps them sharp. */
  density: number;
}

export const LARGEST_CELL = 92;
/** Under this, a finger starts to miss. */
export const EASY_CELL = 34;
/** The room for paths round the outside, in cells: what they need, and what looks well. */
const TIGHT_MARGIN = 0.3;
const WIDE_MARGIN = 0.75;

export function fitLayout(
  { width, height }: { width: number; height: number },
  size: Size,
  density: number,
  mayTurn = true,
): Layout {
  function fit(columns: number, rows: number): number {
    const within = (margin: number): number =>
      Math.min(size.width / (columns + 2 * margin), size.height / (rows + 2 * margin));
    return Math.min(Math.max(within(WIDE_MARGIN), 1.5 * EASY_CELL), within(TIGHT_MARGIN));
  }
  const upright = fit(width, height);
  const turned = mayTurn && upright < EASY_CELL && fit(height, width) > upright * 1.15;
  const [columns, rows] = turned ? [height, width] : [width, height];
  const cell = Math.min(LARGEST_CELL, fit(columns, rows));
  return place({ size: { ...size }, columns, rows, turned, cell, x: 0, y: 0, density });
}

/** Gives cells another size, keeping what lies under `anchor` where it is. */
export function zoomed(layout: Layout, cell: number, anchor: ScreenPoint): Layout {
  const scale = snap(cell, layout) / layout.cell;
  const x = anchor.x - (anchor.x - layout.x) * scale;
  const y = anchor.y - (anchor.y - layout.y) * scale;
  return place({ ...layout, cell, x, y });
}

export function panned(layout: Layout, by: ScreenPoint): Layout {
  return place({ ...layout, x: layout.x + by.x, y: layout.y + by.y });
}

/** Pans just enough to bring a cell into view. */
export function revealing(layout: Layout, cell: Cell): Layout {
  const { x, y } = centreOf(layout, cell);
  const edge = layout.cell * 1.5;
  return panned(layout, {
    x: clamp(x, edge, layout.size.width - edge) - x,
    y: clamp(y, edge, layout.size.height - edge) - y,
  });
}

/** Centres a board that fits its canvas, and keeps one that does not from leaving it. */
function place(layout: Layout): Layout {
  const cell = Math.max(1 / layout.density, snap(layout.cell, layout));
  function along(start: number, cells: number, room: number): number {
    const spare = room - cells * cell;
    const fits = spare >= 2 * TIGHT_MARGIN * cell - 1;
    return snap(fits ? spare / 2 : clamp(start, spare - cell, cell), layout);
  }
  const x = along(layout.x, layout.columns, layout.size.width);
  const y = along(layout.y, layout.rows, layout.size.height);
  return { ...layout, cell, x, y };
}

function snap(length: number, { density }: Layout): number {
  return Math.floor(length * density + 1e-6) / density;
}

/** Takes fractions too. Cells of the ring round the board are drawn in closer than the others. */
export function centreOf(layout: Layout, [column, row]: Cell): ScreenPoint {
  const { columns, rows, cell, size } = layout;
  const [across, down] = layout.turned ? [columns - 1 - row, column] : [column, row];
  function along(place: number, cells: number, room: number): number {
    const margin = (room / cell - cells) / 2;
    const ring = margin < 0 ? 0.4 : clamp(margin / 2, TIGHT_MARGIN / 2, 0.4);
    return clamp(place + 0.5, -ring, cells + ring) * cell;
  }
  return {
    x: layout.x + along(across, columns, size.width),
    y: layout.y + along(down, rows, size.height),
  };
}

/** Whether any of the cell with this centre could be seen. */
export function isInView({ cell, size }: Layout, { x, y }: ScreenPoint): boolean {
  return x > -cell && y > -cell && x < size.width + cell && y < size.height + cell;
}

/** The cell under a point, which may be off the board. */
export function cellUnder(layout: Layout, { x, y }: ScreenPoint): Cell {
  const across = Math.floor((x - layout.x) / layout.cell);
  const down = Math.floor((y - layout.y) / layout.cell);
  return layout.turned ? [down, layout.columns - 1 - across] : [across, down];
}

const QUARTER_TURNS: Gravity[][] = [
  ["up", "right", "down", "left"],
  ["split-vertical", "split-horizontal"],
  ["gather-vertical", "gather-horizontal"],
  ["shear-vertical", "shear-horizontal"],
];

/** What a gravity looks like on a board that is turned. */
export function turnGravity(gravity: Gravity): Gravity {
  const cycle = QUARTER_TURNS.find((modes) => modes.includes(gravity)) ?? [gravity];
  return cycle[(cycle.indexOf(gravity) + 1) % cycle.length];
}
