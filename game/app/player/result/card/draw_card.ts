/** Paints a result card: the place above, the result in the middle, and who and where below. */
import type { Palette } from "../../../../ui/canvas/palette.ts";
import { type Box, fillRounded, type Pen } from "../../../../ui/canvas/shapes.ts";
import { penOf } from "../../../../ui/pictures/canvas.ts";
import { t } from "../../../../ui/words/language.ts";
import type { Card } from "./card.ts";
import { type Lettering, write } from "./lettering.ts";
import { drawQrCode, drawRays, drawStars } from "./ornaments.ts";
import type { PlacePicture } from "./place_picture.ts";

export const CARD_SIZE = { width: 1080, height: 1440 };
export const PICTURE_HEIGHT = 560;

const { width: WIDTH, height: HEIGHT } = CARD_SIZE;
const MIDDLE = WIDTH / 2;
const UNDER_PICTURE = { x: MIDDLE, y: PICTURE_HEIGHT };
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const FOOT = 1170;
const QR_SIDE = 230;
const SHADE = "#0000004d";
const SOFT_TEXT = "#ffffffc4";

export function drawCard(
  card: Card,
  name: string,
  { canvas, tint }: PlacePicture,
  palette: Palette,
): HTMLCanvasElement {
  const pen = penOf(CARD_SIZE);
  fillRounded(pen, { x: 0, y: 0, ...CARD_SIZE }, 0, tint);
  drawRays(pen, UNDER_PICTURE, MIDDLE, palette);
  pen.drawImage(canvas, 0, 0);
  fillRounded(pen, { x: 0, y: PICTURE_HEIGHT, width: WIDTH, height: 6 }, 0, palette.accent);
  if (card.stars) drawStars(pen, UNDER_PICTURE, card.stars, tint, palette);

  const centred = { x: MIDDLE, width: INNER };
  const y = card.stars ? 806 : 755;
  const tries: Lettering["tries"] = [[84, 1], [68, 1], [56, 2], [46, 2]];
  const below = write(pen, card.title, { ...centred, y, tries, colour: palette.text, weight: 900 });
  write(pen, card.subtitle, {
    ...centred,
    y: below + 28,
    tries: [[36, 1], [28, 1]],
    colour: SOFT_TEXT,
  });
  drawFigures(pen, card, palette);
  drawFoot(pen, card, name, palette);
  return pen.canvas;
}

/** The score in a box of its own, and the other figures side by side in a second. */
function drawFigures(pen: Pen, card: Card, palette: Palette): void {
  const row = { y: 965, height: 170 };
  const score = { ...row, x: MARGIN, width: 330 };
  const others = { ...row, x: MARGIN + 346, width: INNER - 346 };
  fillRounded(pen, score, 28, card.record ? palette.good : palette.accent);
  fillRounded(pen, others, 28, SHADE);
  drawFigure(pen, score, card.scoreLabel, card.score, 88, [palette.ink, palette.ink]);
  const width = others.width / card.figures.length;
  card.figures.forEach(({ label, value }, index) => {
    const box = { ...row, x: others.x + index * width, width };
    drawFigure(pen, box, label, value, 60, [SOFT_TEXT, palette.text]);
  });
}

function drawFigure(
  pen: Pen,
  box: Box,
  label: string,
  value: string,
  size: number,
  colours: [label: string, value: string],
): void {
  const across = { x: box.x + box.width / 2, width: box.width - 24 };
  const shrinking = (from: number): Lettering["tries"] =>
    [1, 0.85, 0.7, 0.55, 0.4].map((share) => [from * share, 1]);
  write(pen, label, { ...across, y: box.y + 42, tries: shrinking(28), colour: colours[0] });
  write(pen, value, {
    ...across,
    y: box.y + 112,
    tries: shrinking(size),
    colour: colours[1],
    weight: 900,
  });
}

function drawFoot(pen: Pen, { date, address }: Card, name: string, palette: Palette): void {
  fillRounded(pen, { x: 0, y: FOOT, width: WIDTH, height: HEIGHT - FOOT }, 0, SHADE);
  const column = address
    ? { x: MARGIN, width: INNER - QR_SIDE - 30, align: "left" } as const
    : { x: MIDDLE, width: INNER };
  const bold = { weight: 900, colour: palette.text };
  const lines: [text: string, size: number, style: { colour: string; weight?: number }][] = [
    [name, 52, bold],
    [date, 30, { colour: SOFT_TEXT }],
    [address ? `Linkshot · ${t("result.yourTurn")}` : "Linkshot", 34, {
      ...bold,
      colour: palette.accent,
    }],
    [address ? shortened(address) : "", 26, { colour: SOFT_TEXT }],
  ];
  const shown = lines.filter(([text]) => text);
  const heightOf = (size: number): number => size * 1.2 + 8;
  let top = (FOOT + HEIGHT - shown.reduce((sum, [, size]) => sum + heightOf(size), 0)) / 2;
  for (const [text, size, style] of shown) {
    const y = top + heightOf(size) / 2;
    write(pen, text, { ...column, ...style, y, tries: [[size, 1], [size * 0.8, 1]] });
    top += heightOf(size);
  }
  const corner = { x: WIDTH - MARGIN - QR_SIDE, y: (FOOT + HEIGHT - QR_SIDE) / 2 };
  if (address) drawQrCode(pen, address, corner, QR_SIDE);
}

/** An address as one would type it. Nobody types a share link, so of that only the site is shown. */
function shortened(address: string): string {
  return address.replace(/^https?:\/\//, "").replace(/\/#\/shared\/.*/, "");
}
