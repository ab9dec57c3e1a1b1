/** Where a board lies on its canvas: fitted, turned on its side if that helps, and zoomed. */
import { clamp } from "../../core/clamp.ts";
import type { Cell } from "../../core/level.ts";
import type { Camera } from "../../ui/canvas/camera.ts";
import type { Box } from "../../ui/canvas/shapes.ts";
import type { ScreenPoint, Size } from "../../ui/canvas/stage.ts";

/** A camera whose unit is a cell's height on the screen, with what it shows and where. */
export interface Layout extends Camera {
  /** A cell's width on the screen over its height. It is 1 but for an author's own faces. */
  aspect: number;
  /** In cells. */
  board: Size;
  /** The canvas. */
  size: Size;
  /** Device pixels to a CSS pixel. Cells keep to whole device pixels, which keeps them sharp. */
  density: number;
}

/** How a board is fitted to a canvas. */
export interface Fitting {
  fitsBetterTurned(board: Size, size: Size): boolean;
  fitLayout(board: Size, size: Size, density: number, turned: boolean): Layout;
}

export const SQUARE_CELLS: Fitting = { fitsBetterTurned, fitLayout };

export const LARGEST_CELL = 92;
/** Under this, a finger starts to miss. */
export const EASY_CELL = 34;
/** The room for paths round the outside, in cells: what they need, and what looks well. */
const TIGHT_MARGIN = 0.3;
const WIDE_MARGIN = 0.75;
/** In pixels, what is enough however large the cells are. */
export const NARROW_MARGIN = 12;

/** Whether upright tiles would be too small, and a quarter turn makes them clearly larger. */
export function fitsBetterTurned(board: Size, size: Size): boolean {
  const upright = fittedCell(board, size, false);
  return upright < EASY_CELL && fittedCell(board, size, true) > upright * 1.15;
}

function fittedCell({ width, height }: Size, size: Size, turned: boolean): number {
  const [columns, rows] = turned ? [height, width] : [width, height];
  const within = (margin: number): number =>
    Math.min(size.width / (columns + 2 * margin), size.height / (rows + 2 * margin));
  const roomy = Math.max(within(WIDE_MARGIN), 1.5 * EASY_CELL);
  return Math.min(roomy, within(TIGHT_MARGIN), LARGEST_CELL);
}

export function fitLayout(
  board: Size,
  size: Size,
  density: number,
  turned = fitsBetterTurned(board, size),
): Layout {
  const scale = fittedCell(board, size, turned);
  const origin = { x: 0, y: 0 };
  return confined({ board, size, density, turned, scale, aspect: 1, yUp: false, origin });
}

/** On the screen, whether or not the board is turned. */
export function cellSize({ scale, aspect, density }: Layout): Size {
  return { width: Math.max(1 / density, snapped(scale * aspect, density)), height: scale };
}

/** The shorter side of a cell, by which lines and sparks are sized. */
export function cellSide({ scale, aspect }: Layout): number {
  return Math.min(scale, scale * aspect, LARGEST_CELL);
}

export function boardBox(layout: Layout): Box {
  const { board, origin, turned } = layout;
  const cell = cellSize(layout);
  const width = cell.width * (turned ? board.height : board.width);
  const height = cell.height * (turned ? board.width : board.height);
  // A turn puts the first cell at the top right.
  return { x: origin.x - (turned ? width : 0), y: origin.y, width, height };
}

/** Whether a board is too large for its canvas to show all its cells. */
export function overflows(layout: Layout): boolean {
  const { width, height } = boardBox(layout);
  return width > layout.size.width || height > layout.size.height;
}

/** Centres a board that fits its canvas, and keeps one that does not from leaving it. */
export function confined(layout: Layout): Layout {
  const { size, density, turned } = layout;
  const scale = Math.max(1 / density, snapped(layout.scale, density));
  const box = boardBox({ ...layout, scale });
  function along(start: number, spare: number): number {
    return snapped(spare >= 0 ? spare / 2 : clamp(start, spare - scale, scale), density);
  }
  const x = along(box.x, size.width - box.width) + (turned ? box.width : 0);
  return { ...layout, scale, origin: { x, y: along(box.y, size.height - box.height) } };
}

/** Rounds down to whole device pixels. */
export function snapped(length: number, density: number): number {
  return Math.floor(length * density + 1e-6) / density;
}

/** Takes fractions too. Cells of the ring round the board are drawn in closer than the others. */
export function centreOf(layout: Layout, [column, row]: Cell): ScreenPoint {
  const { board, size, origin, turned } = layout;
  const cell = cellSize(layout);
  const side = cellSide(layout);
  function along(place: number, cells: number, way: keyof Size): number {
    const length = cells * cell[way];
    const margin = (size[way] - length) / 2;
    const ring = margin < 0
      ? Math.min(0.4 * side, NARROW_MARGIN * 0.75)
      : Math.min(margin / 2, 0.4 * side);
    return clamp((place + 0.5) * cell[way], -ring, length + ring);
  }
  const first = along(column, board.width, turned ? "height" : "width");
  const second = along(row, board.height, turned ? "width" : "height");
  return turned
    ? { x: origin.x - second, y: origin.y + first }
    : { x: origin.x + first, y: origin.y + second };
}

/** Whether any of the cell with this centre could be seen. */
export function isInView({ scale, aspect, size }: Layout, { x, y }: ScreenPoint): boolean {
  const width = scale * aspect;
  return x > -width && y > -scale && x < size.width + width && y < size.height + scale;
}

/** The cell under a point, which may be off the board. */
export function cellUnder(layout: Layout, { x, y }: ScreenPoint): Cell {
  const { width, height } = cellSize(layout);
  const [right, down] = [(x - layout.origin.x) / width, (y - layout.origin.y) / height];
  return layout.turned
    ? [Math.floor(down), Math.floor(-right)]
    : [Math.floor(right), Math.floor(down)];
}

/** The least pan that brings a cell into view, and its neighbours if there is room. */
export function panToReveal(layout: Layout, cell: Cell): ScreenPoint {
  const { x, y } = centreOf(layout, cell);
  function along(centre: number, way: keyof Size): number {
    const reach = Math.min(1.5 * cellSize(layout)[way], layout.size[way] / 2);
    return clamp(centre, reach, layout.size[way] - reach) - centre;
  }
  return { x: along(x, "width"), y: along(y, "height") };
}
