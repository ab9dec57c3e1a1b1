/** The cells that are at rest, kept as one picture in which only changes are painted again. */
import type { Pen } from "../../../ui/canvas/shapes.ts";
import { type Gravity, lanesOf } from "../../board/gravity.ts";
import { EMPTY, type Grid, type Spot, spotAt } from "../../board/grid.ts";
import { EMPTY_MARK } from "../../board/marks.ts";
import { cellSize, centreOf, isInView, type Layout } from "../layout.ts";
import { type Frame, marksAt } from "./display.ts";
import { arrowMark, tilePainter } from "./tiles.ts";

export type DrawStill = (
  target: Pen,
  frame: Frame,
  grid: Grid,
  isLive: (spot: Spot) => boolean,
) => void;

export function createStill(gravity: Gravity): DrawStill {
  const picture = document.createElement("canvas");
  const pen = picture.getContext("2d")!;
  let laidOut: Layout | undefined;
  let arrows: string[] = [];
  /** By spot, the mark that the picture shows. */
  let painted: string[] = [];

  function startOver(layout: Layout, grid: Grid): void {
    if (layout.turned !== laidOut?.turned) arrows = arrowsOf(grid, gravity, layout.turned);
    laidOut = layout;
    painted = Array(grid.cells.length).fill(EMPTY_MARK);
    picture.width = Math.ceil(layout.size.width * layout.density);
    picture.height = Math.ceil(layout.size.height * layout.density);
    pen.scale(layout.density, layout.density);
  }

  return (target, frame, grid, isLive) => {
    const { layout } = frame;
    if (layout !== laidOut) startOver(layout, grid);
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
    target.save();
    target.resetTransform();
    // A plain copy costs less than a blend.
    target.globalCompositeOperation = "copy";
    target.drawImage(picture, 0, 0);
    target.restore();
  };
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
