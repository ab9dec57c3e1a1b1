/**
 * Draws a crowd by copying from sheets that hold a drawing at each angle. Without a graphics card, a
 * straight copy is many times cheaper than drawing a crate, or than turning its picture.
 */
import { paintSprite, type SpriteCache } from "../../../ui/canvas/sprites.ts";
import type { Point } from "../../things/things.ts";
import { FULL_CIRCLE, type Pen, placed } from "./pen.ts";

/** How something looks, round its own centre. */
export interface Drawing {
  /** The same for all that look the same. */
  key: string;
  /** No part of it is further than this from its centre. */
  radius: number;
  draw(pen: Pen): void;
}

export interface Figure extends Point {
  drawing: Drawing;
  radians: number;
  turning?: boolean;
}

const COLUMNS = 12;
const ANGLES = 96;
/** In pixels. On anything larger, the steps in angle would show. */
const LARGEST_CELL = 72;
/** A drawing gets a sheet when this many figures share it. */
const LEAST_SHARED = 8;

export function drawFigure(pen: Pen, figure: Figure): void {
  placed(pen, figure, figure.radians, () => figure.drawing.draw(pen));
}

/** In pixels. Anything larger is mostly empty sprite, and quicker to draw. */
const LARGEST_STAMP = 480;

/** Copies a figure that is not turning from a sprite of its own, which holds it at its angle. */
export function stampFigure(
  pen: Pen,
  figure: Figure,
  sprites: SpriteCache,
  largest = LARGEST_STAMP,
): void {
  const { drawing, x, y } = figure;
  const space = pen.getTransform();
  const { a, b, c, d, e, f } = space;
  const side = 2 * Math.ceil(drawing.radius * Math.hypot(a, b) + 1);
  if (side > largest) return drawFigure(pen, figure);
  // Rounded, so that the tremor of a thing at rest does not paint it again.
  const radians = Math.round(figure.radians * 400) / 400;
  const sprite = sprites(`${[a, b, c, d]}`)(
    `${drawing.key} at ${radians}`,
    () =>
      paintSprite(side, side, (pen) => {
        pen.setTransform(a, b, c, d, side / 2, side / 2);
        drawFigure(pen, { drawing, x: 0, y: 0, radians });
      }),
  );
  pen.resetTransform();
  pen.drawImage(
    sprite,
    Math.round(a * x + c * y + e - side / 2),
    Math.round(b * x + d * y + f - side / 2),
  );
  pen.setTransform(space);
}

/** Figures that look the same must share one `drawing`. */
export function drawCrowd(pen: Pen, figures: Figure[], sprites: SpriteCache): void {
  const space = pen.getTransform();
  const { a, b, c, d, e, f } = space;
  // Apart from the stamps, which come and go, since a sheet is slow to paint.
  const spriteOf = sprites(`sheets ${[a, b, c, d]}`);
  const groups = new Map<Drawing, Figure[]>();
  for (const figure of figures) {
    const alike = groups.get(figure.drawing);
    if (alike) alike.push(figure);
    else groups.set(figure.drawing, [figure]);
  }
  for (const [drawing, alike] of groups) {
    const side = 2 * Math.ceil(drawing.radius * Math.hypot(a, b) + 1);
    if (alike.length < LEAST_SHARED || side > LARGEST_CELL) {
      for (const figure of alike) drawFigure(pen, figure);
      continue;
    }
    const angles = alike.some(({ radians }) => stepOf(radians) > 0) ? ANGLES : 1;
    const sheet = spriteOf(`${drawing.key} ${angles}`, () => sheetOf(drawing, angles, side, space));
    pen.resetTransform();
    for (const { x, y, radians } of alike) {
      const cell = cellAt(stepOf(radians), side);
      const left = Math.round(a * x + c * y + e - side / 2);
      const top = Math.round(b * x + d * y + f - side / 2);
      pen.drawImage(sheet, cell.x, cell.y, side, side, left, top, side, side);
    }
    pen.setTransform(space);
  }
}

function stepOf(radians: number): number {
  return (Math.round(radians / FULL_CIRCLE * ANGLES) % ANGLES + ANGLES) % ANGLES;
}

function cellAt(step: number, side: number): Point {
  return { x: step % COLUMNS * side, y: Math.floor(step / COLUMNS) * side };
}

/** Square cells, `COLUMNS` to a row, each turned a step further than the last. */
function sheetOf(
  drawing: Drawing,
  angles: number,
  side: number,
  { a, b, c, d }: DOMMatrix,
): ImageBitmap {
  return paintSprite(
    Math.min(angles, COLUMNS) * side,
    Math.ceil(angles / COLUMNS) * side,
    (pen) => {
      for (let step = 0; step < angles; step++) {
        const { x, y } = cellAt(step, side);
        pen.setTransform(a, b, c, d, x + side / 2, y + side / 2);
        drawFigure(pen, { drawing, x: 0, y: 0, radians: step / ANGLES * FULL_CIRCLE });
      }
    },
  );
}
