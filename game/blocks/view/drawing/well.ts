/** Draws the field and what is in it. */
import { clamp } from "../../../core/clamp.ts";
import { type Box, fillRounded, type Pen } from "../../../ui/canvas/shapes.ts";
import type { Field } from "../../field/field.ts";
import { cellsOf, type Piece } from "../../field/pieces.ts";
import { blockPainter, type BlocksTheme, colourOf, contrastTo } from "./art.ts";

/** Where the field is on a canvas, in CSS pixels. */
export interface Well {
  left: number;
  floor: number;
  cell: number;
  columns: number;
  rows: number;
}

export type ThemedWell = Well & BlocksTheme;

/** The rows above the field in which pieces appear. */
export const SKY_ROWS = 2;

const RIM = "#56699c";

/** The box of so many cells whose bottom left one is at `x`, `y`. */
export function boxAt({ left, floor, cell }: Well, x: number, y: number, wide = 1, high = 1): Box {
  return {
    x: left + x * cell,
    y: floor - (y + high) * cell,
    width: wide * cell,
    height: high * cell,
  };
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function drawWell(
  context: Pen,
  well: ThemedWell,
  background: string,
  inDanger = false,
): void {
  const { left, floor, cell, columns, rows } = well;
  const whole = boxAt(well, 0, 0, columns, rows + SKY_ROWS);
  const field = boxAt(well, 0, 0, columns, rows);
  const rim = clamp(cell / 5, 2, 6);
  fillRounded(context, grown(whole, rim), rim * 2, inDanger ? well.palette.lives : RIM);
  fillRounded(context, grown(whole, 1), rim, background);
  fillRounded(context, boxAt(well, 0, rows, columns, SKY_ROWS), 0, `${contrastTo(background)}0d`);
  context.fillStyle = `${contrastTo(background)}12`;
  for (let x = 1; x < columns; x++) {
    context.fillRect(left + x * cell - 0.5, field.y, 1, field.height);
  }
  for (let y = 1; y < rows; y++) context.fillRect(left, floor - y * cell - 0.5, field.width, 1);
  context.fillStyle = well.palette.lives;
  for (let x = 0; x < columns; x++) {
    context.fillRect(left + (x + 0.2) * cell, field.y - 1, cell * 0.6, 2);
  }
}

/** `lift` gives how far above its place each row is still drawn, in rows. */
export function drawStack(
  context: Pen,
  well: ThemedWell,
  { rows }: Field,
  lift: (y: number) => number = () => 0,
): void {
  const paint = blockPainter(context, well.cell, well);
  rows.forEach(({ cells }, y) => {
    const top = well.floor - (y + 1 + lift(y)) * well.cell;
    for (let x = 0; x < cells.length; x++) {
      if (cells[x] !== ".") paint(cells[x], well.left + x * well.cell, top);
    }
  });
}

/** A pointer on each side of every row that the goal `clear` still wants gone. */
export function markStartingRows(
  context: Pen,
  well: ThemedWell,
  field: Field,
): void {
  const size = Math.min(5, well.cell / 4);
  context.fillStyle = well.palette.accent;
  context.beginPath();
  field.rows.forEach(({ starting }, y) => {
    if (!starting) return;
    const middle = well.floor - (y + 0.5) * well.cell;
    for (const [x, out] of [[well.left, -1], [well.left + well.columns * well.cell, 1]]) {
      context.moveTo(x + out, middle);
      context.lineTo(x + out * (size + 1), middle - size);
      context.lineTo(x + out * (size + 1), middle + size);
    }
  });
  context.fill();
}

export function drawPiece(context: Pen, well: ThemedWell, piece: Piece): void {
  const paint = blockPainter(context, well.cell, well);
  for (const [x, y] of cellsOf(piece)) {
    const box = boxAt(well, x, y);
    paint(piece.kind, box.x, box.y);
  }
}

/** Lays a colour over a piece's cells. */
export function tintPiece(
  context: Pen,
  well: ThemedWell,
  piece: Piece,
  fill: string,
): void {
  for (const [x, y] of cellsOf(piece)) {
    fillRounded(context, grown(boxAt(well, x, y), -well.cell / 40), well.cell / 6, fill);
  }
}

export function drawGhost(
  context: Pen,
  well: ThemedWell,
  piece: Piece,
  background: string,
): void {
  const colour = colourOf(piece.kind);
  context.strokeStyle = contrastTo(background) === "#ffffff" ? `${colour}cc` : "#000000aa";
  context.lineWidth = Math.max(1, well.cell / 16);
  for (const [x, y] of cellsOf(piece)) {
    fillRounded(context, grown(boxAt(well, x, y), -well.cell / 12), well.cell / 7, `${colour}2e`);
    context.stroke();
  }
}
