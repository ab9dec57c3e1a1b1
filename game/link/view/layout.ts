/** Where a board lies on its canvas: fitted, turned on its side if that helps, and zoomed. */
import { clamp } from "../../core/clamp.ts";
import type { Cell } from "../../core/level.ts";
import { boxOnScreen, type Camera, toScreen, toWorld } from "../../ui/canvas/camera.ts";
import type { ScreenPoint, Size } from "../../ui/canvas/stage.ts";
import type { Gravity } from "../board/gravity.ts";

/** A camera whose unit is one cell, with what it shows and where. */
export interface Layout extends Camera {
  /** In cells. */
  board: Size;
  /** The canvas. */
  size: Size;
  /** Device pixels to a CSS pixel. Cells keep to whole device pixels, which keeps them sharp. */
  density: number;
}

export const LARGEST_CELL = 92;
/** Under this, a finger starts to miss. */
export const EASY_CELL = 34;
/** The room for paths round the outside, in cells: what they need, and what looks well. */
const TIGHT_MARGIN = 0.3;
const WIDE_MARGIN = 0.75;

/**
 * Whether a board with this gravity may be shown on its side. Under any other, tiles would slide
 * one way while the gravity's name and the level's description said another.
 */
export function mayTurn(gravity: Gravity): boolean {
  return gravity === "none" || gravity === "inward" || gravity === "outward";
}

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
  return confined({ board, size, density, turned, scale, yUp: false, origin: { x: 0, y: 0 } });
}

/** Centres a board that fits its canvas, and keeps one that does not from leaving it. */
export function confined(layout: Layout): Layout {
  const { board, size, density, turned } = layout;
  const scale = Math.max(1 / density, snapped(layout.scale, density));
  const box = boxOnScreen({ ...layout, scale }, { ...board, x: 0, y: 0 });
  function along(start: number, spare: number): number {
    const fits = spare >= 2 * TIGHT_MARGIN * scale - 1;
    return snapped(fits ? spare / 2 : clamp(start, spare - scale, scale), density);
  }
  // A turn puts the first cell at the top right.
  const x = along(box.x, size.width - box.width) + (turned ? box.width : 0);
  return { ...layout, scale, origin: { x, y: along(box.y, size.height - box.height) } };
}

/** Rounds down to whole device pixels. */
export function snapped(length: number, density: number): number {
  return Math.floor(length * density + 1e-6) / density;
}

/** Takes fractions too. Cells of the ring round the board are drawn in closer than the others. */
export function centreOf(layout: Layout, [column, row]: Cell): ScreenPoint {
  const { board, size, scale, turned } = layout;
  function along(place: number, cells: number, room: number): number {
    const margin = (room / scale - cells) / 2;
    const ring = margin < 0 ? 0.4 : clamp(margin / 2, TIGHT_MARGIN / 2, 0.4);
    return clamp(place + 0.5, -ring, cells + ring);
  }
  return toScreen(layout, [
    along(column, board.width, turned ? size.height : size.width),
    along(row, board.height, turned ? size.width : size.height),
  ]);
}

/** Whether any of the cell with this centre could be seen. */
export function isInView({ scale, size }: Layout, { x, y }: ScreenPoint): boolean {
  return x > -scale && y > -scale && x < size.width + scale && y < size.height + scale;
}

/** The cell under a point, which may be off the board. */
export function cellUnder(layout: Layout, point: ScreenPoint): Cell {
  const [column, row] = toWorld(layout, point);
  return [Math.floor(column), Math.floor(row)];
}
