/** The panels beside the field: the held piece, the next ones and the progress. */
import { formatNumber } from "../../../ui/words/format.ts";
import { t } from "../../../ui/words/language.ts";
import { canvasFont, type Palette } from "../../../ui/canvas/palette.ts";
import { type Box, fillRounded } from "../../../ui/canvas/shapes.ts";
import type { Kind } from "../../field/pieces.ts";
import { type BlocksState, LINES_PER_SPEED, progressOf, rowsToGo, speedOf } from "../../state.ts";
import { allows } from "../../types.ts";
import { type BlocksTheme, drawPieceIn } from "./art.ts";
import type { Layout } from "./layout.ts";

const NEXT_PIECES = 5;
/** In CSS pixels. A figure with less room is too small to read, so the third is left out. */
const SMALLEST_FIGURE = 44;

interface Figure {
  caption: string;
  value: number;
  /** How full its bar is, from 0 to 1. */
  done?: number;
}

export function drawPanels(
  context: CanvasRenderingContext2D,
  layout: Layout,
  state: BlocksState,
  theme: BlocksTheme,
): void {
  const { palette } = theme;
  for (const box of [layout.hold, layout.next, layout.progress]) {
    fillRounded(context, box, 10, `${palette.bar}cc`);
  }
  const mayHold = allows(state.level, "hold");
  const holdBox = drawCaption(
    context,
    layout.hold,
    t(mayHold ? "blocks.hold" : "blocks.noHold"),
    palette,
  );
  context.globalAlpha = state.holdUsed ? 0.4 : 1;
  if (state.held) drawPieceIn(context, state.held, holdBox, theme);
  context.globalAlpha = 1;
  if (!mayHold) drawBarred(context, holdBox, palette);

  const slots = split(drawCaption(context, layout.next, t("blocks.next"), palette), NEXT_PIECES);
  upcoming(state).forEach((kind, index) => drawPieceIn(context, kind, slots[index], theme));

  const { width, height } = layout.progress;
  const isCramped = Math.max(width, height) < 3 * SMALLEST_FIGURE;
  const figures = figuresOf(state).slice(0, isCramped ? 2 : 3);
  split(layout.progress, figures.length).forEach((box, index) =>
    drawFigure(context, box, figures[index], palette)
  );
}

/** A ring with a stroke through it. */
function drawBarred(context: CanvasRenderingContext2D, box: Box, palette: Palette): void {
  const radius = Math.max(1, Math.min(box.width, box.height) * 0.25);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  context.beginPath();
  context.arc(x, y, radius, Math.PI / 4, Math.PI * 9 / 4);
  context.lineTo(x - radius * Math.SQRT1_2, y - radius * Math.SQRT1_2);
  context.lineWidth = radius / 5;
  context.strokeStyle = palette.control;
  context.stroke();
}

function upcoming({ supply, taken }: BlocksState): Kind[] {
  return Array.from({ length: NEXT_PIECES }).flatMap((_, ahead) => supply(taken + ahead) ?? []);
}

function figuresOf(state: BlocksState): Figure[] {
  const { level, lines, taken, held, outcome } = state;
  const speed = { caption: t("blocks.speed"), value: speedOf(state) };
  const inHand = Number(held !== undefined) + Number(outcome === "playing");
  const supply = level.pieces
    ? [{ caption: t("blocks.pieces"), value: level.pieces.length - taken + inHand }]
    : [];
  if (level.goal === "endless") {
    const done = lines % LINES_PER_SPEED / LINES_PER_SPEED;
    return [{ caption: t("blocks.lines"), value: lines }, ...supply, { ...speed, done }];
  }
  const toGo = { caption: t("blocks.toGo"), value: rowsToGo(state), done: progressOf(state) };
  return [toGo, ...supply, speed];
}

/** Equal parts of a box: side by side if it is a strip, otherwise one over another. */
function split(box: Box, count: number): Box[] {
  const across = box.width > box.height;
  const width = across ? box.width / count : box.width;
  const height = across ? box.height : box.height / count;
  return Array.from({ length: count }, (_, index) => ({
    x: box.x + (across ? index * width : 0),
    y: box.y + (across ? 0 : index * height),
    width,
    height,
  }));
}

/** Gives what is left of the box under the caption. */
function drawCaption(
  context: CanvasRenderingContext2D,
  box: Box,
  text: string,
  palette: Palette,
): Box {
  const size = Math.min(box.width, box.height * 1.8) > 110 ? 13 : 11;
  const height = size * 1.8;
  context.font = canvasFont(size, 700);
  context.fillStyle = palette.muted;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text.toUpperCase(), box.x + box.width / 2, box.y + size * 1.2, box.width - 8);
  return { ...box, y: box.y + height, height: box.height - height - 4 };
}

function drawFigure(
  context: CanvasRenderingContext2D,
  box: Box,
  figure: Figure,
  palette: Palette,
): void {
  const { x, y, width, height } = drawCaption(context, box, figure.caption, palette);
  const size = Math.min(38, height * 0.78);
  context.font = canvasFont(size, 900);
  context.fillStyle = palette.text;
  context.fillText(formatNumber(figure.value), x + width / 2, y + height * 0.44, width - 8);
  if (figure.done === undefined) return;
  const bar = { x: x + 12, y: y + height * 0.44 + size * 0.55, width: width - 24, height: 4 };
  fillRounded(context, bar, 2, palette.control);
  fillRounded(context, { ...bar, width: bar.width * figure.done }, 2, palette.good);
}
