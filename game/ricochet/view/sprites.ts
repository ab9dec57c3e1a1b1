/**
 * Draws a crowd by copying from a sheet that holds each look at each angle. Without a graphics
 * card, a straight copy is some twenty times cheaper than drawing a crate or turning its picture.
 */
import type { Point } from "../things.ts";
import { FULL_CIRCLE, type Pen, placed } from "./pen.ts";

export interface Figure {
  /** The same for all that look the same. */
  key: string;
  at: Point;
  radians: number;
  /** No part of it is further than this from its centre. */
  radius: number;
  draw(pen: Pen): void;
}

/** A square of the sheet, with a figure's centre in its middle. */
interface Cell extends Point {
  side: number;
}

interface Sheet {
  pen: OffscreenCanvasRenderingContext2D;
  /** The pixels to a metre, and the way up, that it was drawn for. */
  space: string;
  cells: Map<string, Cell>;
  /** Where the next cell goes, and the tallest in that row. */
  next: Cell;
}

const SHEET_SIDE = 1024;
/** Larger cells would soon fill the sheet, and their steps in angle would show. */
const LARGEST_CELL = 72;
const ANGLES = 120;

let sheet: Sheet | undefined;

export function drawFigure(pen: Pen, { at, radians, draw }: Figure): void {
  placed(pen, at, radians, () => draw(pen));
}

export function drawCrowd(pen: Pen, figures: Figure[]): void {
  const space = pen.getTransform();
  const { a, b, c, d, e, f } = space;
  const source = sheetFor(`${[a, b, c, d]}`);
  // Every cell is drawn before any is copied, since a change to the sheet costs a copy of it.
  const cells = figures.map((figure) => cellOf(source, figure, space));
  figures.forEach((figure, index) => cells[index] || drawFigure(pen, figure));
  pen.resetTransform();
  figures.forEach(({ at }, index) => {
    if (!cells[index]) return;
    const { x, y, side } = cells[index];
    const left = Math.round(a * at.x + c * at.y + e - side / 2);
    const top = Math.round(b * at.x + d * at.y + f - side / 2);
    pen.drawImage(source.pen.canvas, x, y, side, side, left, top, side, side);
  });
  pen.setTransform(space);
}

function sheetFor(space: string): Sheet {
  if (sheet?.space === space) return sheet;
  const pen = sheet?.pen ?? new OffscreenCanvas(SHEET_SIDE, SHEET_SIDE).getContext("2d")!;
  pen.reset();
  return sheet = { pen, space, cells: new Map(), next: { x: 0, y: 0, side: 0 } };
}

/** Nothing for a figure that is too large, or once the sheet is full. */
function cellOf(sheet: Sheet, figure: Figure, space: DOMMatrix): Cell | undefined {
  const turn = (Math.round(figure.radians / FULL_CIRCLE * ANGLES) % ANGLES + ANGLES) % ANGLES;
  const key = `${figure.key} ${turn}`;
  if (sheet.cells.has(key)) return sheet.cells.get(key);
  const { a, b, c, d } = space;
  const side = 2 * Math.ceil(figure.radius * Math.hypot(a, b) + 1);
  if (side > LARGEST_CELL) return;
  const { next, pen } = sheet;
  if (next.x + side > SHEET_SIDE) Object.assign(next, { x: 0, y: next.y + next.side, side: 0 });
  if (next.y + side > SHEET_SIDE) return;
  const cell = { x: next.x, y: next.y, side };
  Object.assign(next, { x: next.x + side, side: Math.max(next.side, side) });
  pen.setTransform(a, b, c, d, cell.x + side / 2, cell.y + side / 2);
  drawFigure(pen, { ...figure, at: { x: 0, y: 0 }, radians: turn / ANGLES * FULL_CIRCLE });
  sheet.cells.set(key, cell);
  return cell;
}
