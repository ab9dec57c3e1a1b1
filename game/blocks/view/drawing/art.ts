/** How blocks look. Each kind has a mark as well as a colour. */
import { type Box, fillRounded, type Pen } from "../../../ui/canvas/shapes.ts";
import { devicePixels, paintSprite, type SpriteCache } from "../../../ui/canvas/sprites.ts";
import type { Theme } from "../../../ui/view.ts";
import { type Kind, type Point, SHAPES } from "../../field/pieces.ts";
import { preferences } from "../settings/preferences.ts";

/** Blocks' art is the cache of its sprites. */
export type BlocksTheme = Theme<SpriteCache>;

/** Marks are paths in a square of side 20. */
const LOOKS: Record<string, { colour: string; mark: string }> = {
  I: { colour: "#ff8a70", mark: "M6 7.5h8M6 11.5h8" },
  J: { colour: "#f58ac6", mark: "M10 5.5l4 4-4 4-4-4z" },
  L: { colour: "#62b9f7", mark: "M6.8 6.3h6.4v6.4H6.8z" },
  O: { colour: "#4fd6b0", mark: "M6.4 9.5a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0" },
  S: { colour: "#b39bff", mark: "M5.5 11q2.2-5 4.5-1.5t4.5-1.5" },
  T: { colour: "#ffc145", mark: "M10 6l3.8 6.5H6.2z" },
  Z: { colour: "#b6de5c", mark: "M7 6.5l6 6M13 6.5l-6 6" },
  "#": { colour: "#6f8596", mark: "M5 6h.1M14.5 8h.1M8.5 13h.1" },
};
const SIDE = 20;
/** On a block less bright than this, from 0 to 255, the mark is light. */
const DARK_BLOCK = 90;

/** As the player has chosen it. */
export function colourOf(letter: string): string {
  return preferences.value.colours[letter as Kind] ?? LOOKS[letter].colour;
}

function paintBlock(context: Pen, letter: string, pixels: number): void {
  const colour = colourOf(letter);
  const sheen = context.createLinearGradient(0, 0, 0, SIDE);
  sheen.addColorStop(0, "#ffffff4d");
  sheen.addColorStop(0.5, "#ffffff00");
  context.scale(pixels / SIDE, pixels / SIDE);
  const layers = [[colour, 19], ["#00000052", 19], [colour, 17], [sheen, 17]] as const;
  for (const [fill, height] of layers) {
    fillRounded(context, { x: 0.5, y: 0.5, width: 19, height }, 3.5, fill);
  }
  Object.assign(context, {
    strokeStyle: contrastTo(colour, DARK_BLOCK) === "#000000" ? "#12202b73" : "#ffffff8c",
    lineWidth: 1.7,
    lineCap: "round",
    lineJoin: "round",
  });
  context.stroke(new Path2D(LOOKS[letter].mark));
}

/** Gives a function that draws a block of `size`, by its letter and its top left. */
export function blockPainter(
  context: Pen,
  size: number,
  { art }: BlocksTheme,
): (letter: string, x: number, y: number) => void {
  const pixels = devicePixels(context, size);
  const spriteOf = art(pixels);
  return (letter, x, y) => {
    const make = (): ImageBitmap =>
      paintSprite(pixels, pixels, (pen) => paintBlock(pen, letter, pixels));
    context.drawImage(spriteOf(letter + colourOf(letter), make), x, y, size, size);
  };
}

/** Draws a piece, flat side down, as large as fits the middle of a box. */
export function drawPieceIn(context: Pen, kind: Kind, box: Box, theme: BlocksTheme): void {
  const size = Math.floor(Math.min(box.width / 4.6, box.height / 2.5));
  const left = Math.round(box.x + box.width / 2);
  const top = Math.round(box.y + box.height / 2);
  const paint = blockPainter(context, size, theme);
  for (const [x, y] of centredCells(kind)) {
    paint(kind, left + Math.floor(x * size), top + Math.floor(y * size));
  }
}

/** The top left of each of a piece's cells, measured from its middle, with y down. */
export function centredCells(kind: Kind): Point[] {
  const cells = SHAPES[kind][0];
  const [middleX, middleY] = [0, 1].map((axis) => {
    const places = cells.map((cell) => cell[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  });
  return cells.map(([x, y]) => [x - middleX - 0.5, middleY - y - 0.5]);
}

/** Black or white, whichever shows on a `#rrggbb` colour. */
export function contrastTo(colour: string, threshold = 140): string {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.6 * green + 0.1 * blue > threshold ? "#000000" : "#ffffff";
}
