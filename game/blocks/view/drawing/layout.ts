/** Shares the canvas between the field and its panels, for any field on any screen. */
import { clamp } from "../../../core/clamp.ts";
import type { Box } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { boxAt, SKY_ROWS, type Well } from "./well.ts";

export interface Layout {
  well: Well;
  hold: Box;
  next: Box;
  progress: Box;
}

type FieldSize = readonly [number, number];

const GAP = 12;
const LARGEST_CELL = 54;

export function layOut(canvas: Size, field: FieldSize): Layout {
  const [best, ...others] = [onBothSides, onOneSide, overhead].map((way) => way(canvas, field));
  // The earlier ways are easier to read, so a later one must give clearly larger cells.
  return others.reduce((kept, next) => next.well.cell > kept.well.cell * 1.12 ? next : kept, best);
}

/** The largest field that fits, centred, once `margins` are set aside. */
function wellIn(
  canvas: Size,
  [columns, rows]: FieldSize,
  { left = 0, right = 0, top = 0 },
): Well & { outline: Box } {
  const width = canvas.width - left - right - 2 * GAP;
  const height = canvas.height - top - 2 * GAP;
  const fitting = Math.min(LARGEST_CELL, width / columns, height / (rows + SKY_ROWS));
  const cell = Math.max(1, Math.floor(fitting));
  const well = {
    left: Math.round(GAP + left + (width - columns * cell) / 2),
    floor: Math.round(GAP + top + (height + (rows + SKY_ROWS) * cell) / 2),
    cell,
    columns,
    rows,
  };
  return { ...well, outline: boxAt(well, 0, 0, columns, rows + SKY_ROWS) };
}

function onBothSides(canvas: Size, field: FieldSize): Layout {
  const width = Math.round(clamp(canvas.height / 4.6, 84, 150));
  const gap = GAP + width / 10;
  const well = wellIn(canvas, field, { left: width + gap, right: width + gap });
  const height = Math.min(canvas.height - 2 * GAP, Math.max(well.outline.height, width * 3));
  const y = (canvas.height - height) / 2;
  const hold = { x: well.left - gap - width, y, width, height: width * 0.85 };
  const nextX = well.left + well.outline.width + gap;
  return {
    well,
    hold,
    next: { x: nextX, y, width, height: Math.min(height, width * 3) },
    progress: { ...hold, y: y + hold.height + GAP, height: Math.min(210, width * 1.7) },
  };
}

function onOneSide(canvas: Size, field: FieldSize): Layout {
  const width = 76;
  const well = wellIn(canvas, field, { right: width + GAP });
  const height = Math.min(canvas.height - 2 * GAP, 480, Math.max(well.outline.height, 420));
  const y = (canvas.height - Math.max(height, well.outline.height)) / 2;
  const hold = { x: well.left + well.outline.width + GAP + 2, y, width, height: height * 0.15 };
  const next = { ...hold, y: y + height * 0.165, height: height * 0.49 };
  return { well, hold, next, progress: { ...hold, y: y + height * 0.67, height: height * 0.33 } };
}

function overhead(canvas: Size, field: FieldSize): Layout {
  const [pieces, figures, gap] = [60, 52, 6];
  const top = figures + gap + pieces + GAP;
  const well = wellIn(canvas, field, { top });
  const width = Math.min(canvas.width - GAP, 460);
  const progress = {
    x: (canvas.width - width) / 2,
    y: well.outline.y - top,
    width,
    height: figures,
  };
  const hold = { ...progress, y: progress.y + figures + gap, width: 76, height: pieces };
  const next = { ...hold, x: hold.x + hold.width + gap, width: width - hold.width - gap };
  return { well, hold, next, progress };
}
