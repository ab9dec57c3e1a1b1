/**
 * Draws a crowd by copying from sheets that hold a look at each angle. Without a graphics card, a
 * straight copy is many times cheaper than drawing a crate, or than turning its picture.
 */
import type { Point } from "../things/things.ts";
import { FULL_CIRCLE, type Pen, placed } from "./art/pen.ts";

/** How something looks, round its own centre. */
export interface Look {
  /** The same for all that look the same. */
  key: string;
  /** No part of it is further than this from its centre. */
  radius: number;
  draw(pen: Pen): void;
}

export interface Figure extends Point {
  look: Look;
  radians: number;
}

/** Square cells, `COLUMNS` to a row, each turned a step further than the last. */
interface Sheet {
  image: ImageBitmap;
  side: number;
  angles: number;
}

const COLUMNS = 12;
const ANGLES = 96;
/** In pixels. On anything larger, the steps in angle would show. */
const LARGEST_CELL = 72;
/** A look earns a sheet when this many figures share it. */
const LEAST_SHARED = 8;
const MOST_SHEETS = 32;

const sheets = new Map<string, Sheet>();
/** The scale, and the way up, that the sheets were drawn for. */
let sheetSpace = "";

export function drawFigure(pen: Pen, figure: Figure): void {
  placed(pen, figure, figure.radians, () => figure.look.draw(pen));
}

/** Figures that look the same must share one `look`. */
export function drawCrowd(pen: Pen, figures: Figure[]): void {
  const space = pen.getTransform();
  const { a, b, c, d, e, f } = space;
  if (sheetSpace !== `${[a, b, c, d]}` || sheets.size > MOST_SHEETS) {
    for (const { image } of sheets.values()) image.close();
    sheets.clear();
    sheetSpace = `${[a, b, c, d]}`;
  }
  for (const [look, alike] of Map.groupBy(figures, ({ look }) => look)) {
    const angles = alike.some(({ radians }) => stepOf(radians) > 0) ? ANGLES : 1;
    const sheet = alike.length >= LEAST_SHARED && sheetOf(look, angles, space);
    if (!sheet) {
      for (const figure of alike) drawFigure(pen, figure);
      continue;
    }
    const { image, side } = sheet;
    pen.resetTransform();
    for (const { x, y, radians } of alike) {
      const cell = cellAt(stepOf(radians), side);
      const left = Math.round(a * x + c * y + e - side / 2);
      const top = Math.round(b * x + d * y + f - side / 2);
      pen.drawImage(image, cell.x, cell.y, side, side, left, top, side, side);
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

/** Nothing for a look that is too large. */
function sheetOf(look: Look, angles: number, { a, b, c, d }: DOMMatrix): Sheet | undefined {
  const kept = sheets.get(look.key);
  if (kept && kept.angles >= angles) return kept;
  const side = 2 * Math.ceil(look.radius * Math.hypot(a, b) + 1);
  if (side > LARGEST_CELL) return;
  const canvas = new OffscreenCanvas(
    Math.min(angles, COLUMNS) * side,
    Math.ceil(angles / COLUMNS) * side,
  );
  const pen = canvas.getContext("2d")!;
  for (let step = 0; step < angles; step++) {
    const { x, y } = cellAt(step, side);
    pen.setTransform(a, b, c, d, x + side / 2, y + side / 2);
    drawFigure(pen, { look, x: 0, y: 0, radians: step / ANGLES * FULL_CIRCLE });
  }
  const sheet = { image: canvas.transferToImageBitmap(), side, angles };
  kept?.image.close();
  sheets.set(look.key, sheet);
  return sheet;
}
