/** Draws cells: the empty grid, and the game's marks on it. */
import type { Cell } from "../../../game/core/level.ts";
import type { Palette } from "../../../game/ui/canvas/palette.ts";
import type { Size } from "../../../game/ui/canvas/stage.ts";
import { type Camera, toWorld } from "../../../game/ui/canvas/camera.ts";
import type { GridStyle } from "../grid_game.ts";
import { type Area, areaAround, EMPTY, overlap } from "../model/rows.ts";

/** The part of an area that is on a canvas. */
export function areaInSight(area: Area, camera: Camera, size: Size): Area | undefined {
  const corners = [{ x: 0, y: 0 }, { x: size.width, y: size.height }].map((corner): Cell => {
    const [x, y] = toWorld(camera, corner);
    return [Math.floor(x), Math.floor(y)];
  });
  return overlap(area, areaAround(corners));
}

/**
 * Draws empty cells, which hide whatever was there. A cell has the lines at its top and left;
 * `closed` adds those at an area's bottom and right.
 */
export function drawSockets(
  context: CanvasRenderingContext2D,
  camera: Camera,
  areas: Area[],
  closed: boolean,
  { control, muted, panel }: Palette,
): void {
  const [left, top] = gridLines(camera);
  const weight = Math.max(1, Math.floor(devicePixelRatio)) / devicePixelRatio;
  const boxes = areas.map(({ x, y, width, height }) =>
    [left(x), top(y), left(x + width) - left(x), top(y + height) - top(y)] as const
  );
  context.fillStyle = panel;
  for (const box of boxes) context.fillRect(...box);
  context.fillStyle = `color-mix(in srgb, ${control}, ${muted} 12%)`;
  for (const [index, area] of areas.entries()) {
    const [x, y, width, height] = boxes[index];
    for (let column = 0; column < area.width + Number(closed); column++) {
      context.fillRect(left(area.x + column), y, weight, height);
    }
    for (let row = 0; row < area.height + Number(closed); row++) {
      context.fillRect(x, top(area.y + row), width, weight);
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
