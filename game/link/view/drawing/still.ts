/** The cells that are at rest. The canvas keeps them, so a frame paints only those that it must. */
import type { Box, Pen } from "../../../ui/canvas/shapes.ts";
import { type Gravity, lanesOf } from "../../board/gravity.ts";
import { EMPTY, type Grid, type Spot, spotAt } from "../../board/grid.ts";
import { EMPTY_MARK } from "../../board/marks.ts";
import { cellSize, cellUnder, centreOf, isInView, type Layout } from "../layout.ts";
import { type Frame, marksAt } from "./display.ts";
import { arrowMark, tilePainter } from "./tiles.ts";

/** `covered` holds all that the rest of this frame draws, so that the next can take it off. */
export type DrawStill = (
  pen: Pen,
  frame: Frame,
  grid: Grid,
  isLive: (spot: Spot) => boolean,
  covered: Box[],
) => void;

/** With more boxes than this to mend, as in a shuffle, it is quicker to start over. */
const MOST_MENDED = 200;

export function createStill(gravity: Gravity): DrawStill {
  let laidOut: Layout | undefined;
  let paintedWith: Pen | undefined;
  let arrows: string[] = [];
  /** By spot, the mark that the canvas shows. */
  let painted: string[] = [];
  let spoilt: Box[] = [];

  function startOver(pen: Pen, layout: Layout, grid: Grid): void {
    if (layout.turned !== laidOut?.turned) arrows = arrowsOf(grid, gravity, layout.turned);
    laidOut = layout;
    paintedWith = pen;
    painted = Array(grid.cells.length).fill(EMPTY_MARK);
    pen.clearRect(0, 0, layout.size.width + 1, layout.size.height + 1);
  }

  /** Clears every cell that a box touches, those round the board included. */
  function wipe(pen: Pen, layout: Layout, grid: Grid, box: Box): void {
    const { origin } = layout;
    const { width, height } = cellSize(layout);
    const [x, across] = wholeSteps(box.x - origin.x, box.width, width);
    const [y, down] = wholeSteps(box.y - origin.y, box.height, height);
    pen.clearRect(origin.x + x, origin.y + y, across, down);
    const [one, other] = [
      { x: origin.x + x + width / 2, y: origin.y + y + height / 2 },
      { x: origin.x + x + across - width / 2, y: origin.y + y + down - height / 2 },
    ].map((centre) => cellUnder(layout, centre));
    const [[left, right], [top, bottom]] = [grid.width, grid.height].map((cells, way) => [
      Math.max(0, Math.min(one[way], other[way])),
      Math.min(cells, Math.max(one[way], other[way]) + 1),
    ]);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        painted[spotAt(grid, column, row)] = EMPTY_MARK;
      }
    }
  }

  return (pen, frame, grid, isLive, covered) => {
    const { layout } = frame;
    // Exactly this scale keeps cells on whole pixels, so that wiping one spares its neighbours.
    pen.setTransform(layout.density, 0, 0, layout.density, 0, 0);
    const isNew = layout !== laidOut || pen !== paintedWith;
    if (isNew || spoilt.length > MOST_MENDED) startOver(pen, layout, grid);
    else for (const box of spoilt) wipe(pen, layout, grid, box);
    spoilt = covered;
    const cell = cellSize(layout);
    const paint = tilePainter(pen, cell, frame);
    for (let row = 0; row < grid.height; row++) {
      for (let column = 0; column < grid.width; column++) {
        const spot = spotAt(grid, column, row);
        const value = grid.cells[spot];
        const mark = value === EMPTY || isLive(spot) ? arrows[spot] : marksAt(grid, spot);
        if (mark === painted[spot]) continue;
        const centre = centreOf(layout, [column, row]);
        if (!isInView(layout, centre)) continue;
        const [x, y] = [centre.x - cell.width / 2, centre.y - cell.height / 2];
        if (painted[spot] !== EMPTY_MARK) pen.clearRect(x, y, cell.width, cell.height);
        paint(painted[spot] = mark, x, y);
      }
    }
  };
}

/** Widens a stretch to whole multiples of `step`. Gives its new start and length. */
function wholeSteps(start: number, length: number, step: number): [number, number] {
  const slack = 1e-6;
  const first = Math.floor(start / step + slack);
  return [first * step, (Math.ceil((start + length) / step - slack) - first) * step];
}

/** By spot, the faint arrowhead that shows which way tiles slide there. */
function arrowsOf(grid: Grid, gravity: Gravity, turned = false): string[] {
  const ways = Array.from(grid.cells, () => ({ x: 0, y: 0 }));
  for (
    const { column, row, across, down, length } of lanesOf(gravity, grid.width, grid.height).flat()
  ) {
    for (let step = 0; step < length; step++) {
      const way = ways[spotAt(grid, column + step * across, row + step * down)];
      way.x += turned ? down : -across;
      way.y += turned ? -across : -down;
    }
  }
  return ways.map(({ x, y }) => x || y ? arrowMark(x, y) : EMPTY_MARK);
}
