/** Draws the board's cells, for the scene and for the part of it that a draft changes. */
import type { Cell } from "../../game/core/level.ts";
import { palette } from "../../game/ui/palette.ts";
import type { Size } from "../../game/ui/stage.ts";
import { type Camera, toWorld } from "../canvas/camera.ts";
import type { GridStyle } from "./grid_game.ts";
import { type Area, areaAround, cellsIn, EMPTY, overlap } from "./rows.ts";

/** The cells of an area that are on a canvas. */
export function cellsInSight(area: Area, camera: Camera, size: Size): Cell[] {
  const corners = [{ x: 0, y: 0 }, { x: size.width, y: size.height }].map((corner): Cell => {
    const [x, y] = toWorld(camera, corner);
    return [Math.floor(x), Math.floor(y)];
  });
  const seen = overlap(area, areaAround(corners));
  return seen ? cellsIn(seen) : [];
}

export function lineColour(): string {
  return `color-mix(in srgb, ${palette().control}, ${palette().muted} 12%)`;
}

/** Draws empty cells, which hide whatever was there. */
export function drawSockets(
  context: CanvasRenderingContext2D,
  camera: Camera,
  cells: Cell[],
): void {
  const [left, top] = gridLines(camera);
  for (const [colour, inset] of [[lineColour(), 0], [palette().panel, 1]] as const) {
    context.fillStyle = colour;
    for (const [x, y] of cells) {
      const [width, height] = [left(x + 1) - left(x), top(y + 1) - top(y)];
      context.fillRect(left(x) + inset, top(y) + inset, width - inset, height - inset);
    }
  }
}

export function drawMarks(
  context: CanvasRenderingContext2D,
  camera: Camera,
  style: GridStyle,
  cells: Cell[],
  markOf: (cell: Cell) => string | undefined,
): void {
  const [left, top] = gridLines(camera);
  const pixels = Math.max(1, Math.floor(camera.scale * devicePixelRatio));
  const paint = style.painter(context, pixels / devicePixelRatio);
  for (const cell of cells) {
    const mark = markOf(cell) ?? EMPTY;
    if (mark !== EMPTY) paint(mark, left(cell[0]), top(cell[1]));
  }
}

/** Where each column and each row starts, on a whole device pixel so that cells are sharp. */
function gridLines({ origin, scale }: Camera): ((index: number) => number)[] {
  const ratio = devicePixelRatio;
  return [origin.x, origin.y].map((start) => (index) =>
    Math.round((start + index * scale) * ratio) / ratio
  );
}
