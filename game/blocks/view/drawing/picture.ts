import { clamp } from "../../../core/clamp.ts";
import { formatClock } from "../../../core/clock.ts";
import { t } from "../../../ui/words/language.ts";
import { canvasFont } from "../../../ui/canvas/palette.ts";
import { fillRounded } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { dropped, startingField } from "../../field/field.ts";
import { spawn } from "../../field/pieces.ts";
import { supplyOf } from "../../field/supply.ts";
import type { BlocksLevel } from "../../types.ts";
import { type BlocksTheme, drawPieceIn } from "./art.ts";
import { DEFAULTS } from "../settings/preferences.ts";
import {
  boxAt,
  drawGhost,
  drawPiece,
  drawStack,
  drawWell,
  SKY_ROWS,
  type ThemedWell,
} from "./well.ts";

const FEWEST_ROWS = 6;
const QUEUE_COLUMNS = 4;
const QUEUE_ROWS_PER_PIECE = 2;

/** The level as it starts. Empty rows are left out, so that a small card shows the stack large. */
export function drawPicture(
  context: CanvasRenderingContext2D,
  level: BlocksLevel,
  size: Size,
  theme: BlocksTheme,
): void {
  // Any seed would do. One taken from the title makes similar levels look different.
  const seed = level.title.length;
  const field = startingField(level, seed);
  const supply = supplyOf(level, seed);
  const [columns, height] = level.size;
  const rows = clamp(field.rows.length + 1, FEWEST_ROWS, height);
  const across = columns + QUEUE_COLUMNS;
  const down = rows + SKY_ROWS;
  const fitting = Math.min(size.width / (across + 1.2), size.height / (down + 1.2));
  const cell = Math.max(1, Math.floor(fitting));
  const left = Math.round((size.width - (across - 0.4) * cell) / 2);
  const floor = Math.round((size.height + down * cell) / 2);
  const well = { ...theme, left, floor, cell, columns, rows };
  const { background } = DEFAULTS;
  const piece = spawn(supply(0)!, [columns, rows]);

  fillRounded(context, { x: 0, y: 0, ...size }, 0, well.palette.bar);
  drawWell(context, well, background);
  drawStack(context, well, field);
  if (field.rows.length === 0) drawGoal(context, well, level);
  drawGhost(context, well, dropped(field, piece), background);
  drawPiece(context, well, piece);
  for (let index = 1; index <= Math.min(5, down / QUEUE_ROWS_PER_PIECE); index++) {
    const kind = supply(index);
    const y = down - index * QUEUE_ROWS_PER_PIECE;
    const box = boxAt(well, columns + 0.6, y, QUEUE_COLUMNS - 0.8, QUEUE_ROWS_PER_PIECE);
    if (kind) drawPieceIn(context, kind, box, theme);
  }
}

/** Empty fields look alike, so their goal and speed stand in for a stack. */
function drawGoal(context: CanvasRenderingContext2D, well: ThemedWell, level: BlocksLevel): void {
  const { x, y, width } = boxAt(well, 0, 0, well.columns, well.rows);
  const lines = level.goal === "lines"
    ? [t("blocks.lineCount", { count: level.lines })]
    : level.goal === "endless" && level.timeLimit > 0
    ? [formatClock(level.timeLimit)]
    : [t(`blocks.${level.goal}Choice`)];
  if (level.startLevel > 1) lines.push(t("blocks.speedIs", { speed: level.startLevel }));
  context.fillStyle = well.palette.text;
  context.textAlign = "center";
  context.textBaseline = "middle";
  lines.forEach((line, index) => {
    const middle = y + well.cell * (2.2 - 0.6 * (lines.length - 1) + 1.5 * index);
    context.font = canvasFont(well.cell * (index ? 1 : 1.7), 900);
    context.fillText(line, x + width / 2, middle, width * 0.85);
  });
}
