/** Finds the figure in a picture, and lays it on a grid. */
import { clamp } from "../../game/core/clamp.ts";

/** Red, green, blue and alpha bytes, row by row, as in an `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

type Ink = boolean[][];

/** How far a colour must be from the background, summed over its channels, to be ink. */
const CONTRAST = 110;
const OPAQUE = 128;
/** Below this, a difference is noise even in a faint picture. */
const FAINTEST = 24;
/** How much of a cell must be ink. A little under half keeps thin strokes whole. */
const COVER = 0.45;
/** How much of its box an opaque area must fill to be a card with a figure on it. A disc has 79%. */
const CARD_COVER = 0.85;

/**
 * Rows of `true` for ink, trimmed to the figure and at most `side` cells along its longer side.
 * A picture without a figure gives no rows.
 */
export function silhouette(pixels: Pixels, side: number, inverted = false): Ink {
  const ink = trimmed(inkOf(pixels));
  if (ink.length === 0) return [];
  const scale = side / Math.max(ink.length, ink[0].length);
  const columns = Math.max(1, Math.round(ink[0].length * scale));
  const rows = Math.max(1, Math.round(ink.length * scale));
  const covers = grid(columns, rows, (x, y) => {
    return shareOfInk(share(ink, y, rows).map((row) => share(row, x, columns)));
  });
  const cellsWith = (test: (cover: number) => boolean): Ink => covers.map((row) => row.map(test));
  // Lines too thin to cover their cells are an outline, and the figure is what they enclose.
  const touched = covers.flat().filter((cover) => cover > 0);
  const covered = touched.filter((cover) => cover >= COVER);
  const isOutline = sum(covered) < sum(touched) / 2 || covered.length < touched.length / 5;
  const figure = isOutline
    ? filledIn(cellsWith((cover) => cover > 0))
    : cellsWith((cover) => cover >= COVER);
  return trimmed(figure.map((row) => row.map((isInk) => isInk !== inverted)));
}

/**
 * The figure is what is opaque. But where that is the whole picture, or a card with rounded corners
 * or a clear margin, it is what differs from the colour of the card's rim.
 */
function inkOf({ width, height, data }: Pixels): Ink {
  const channel = (x: number, y: number, index: number): number =>
    data[(y * width + x) * 4 + index];
  const opaque = strongOnes(grid(width, height, (x, y) => channel(x, y, 3)), OPAQUE);
  if (shareOfInk(trimmed(opaque)) < CARD_COVER) return opaque;
  const rim = opaque.flatMap((row, y) =>
    row.flatMap((isOpaque, x) => {
      const isInside = row[x - 1] && row[x + 1] && opaque[y - 1]?.[x] && opaque[y + 1]?.[x];
      return isOpaque && !isInside ? [[x, y]] : [];
    })
  );
  const background = [0, 1, 2].map((index) =>
    rim.map(([x, y]) => channel(x, y, index)).sort((a, b) => a - b)[rim.length >> 1]
  );
  const contrasts = grid(
    width,
    height,
    (x, y) =>
      opaque[y][x]
        ? sum(background.map((level, index) => Math.abs(channel(x, y, index) - level)))
        : 0,
  );
  if (shareOfInk(opaque) === 1) return strongOnes(contrasts, CONTRAST);
  const figure = contrasts.map((row) => row.map((contrast) => contrast >= CONTRAST));
  // A plain or shaded square on a clear background is itself the figure.
  return shareOfInk(figure) > 0 ? figure : opaque;
}

/** A thin line comes out faint when a picture is reduced, so a faint picture has a lower threshold. */
function strongOnes(strengths: number[][], usual: number): Ink {
  const strongest = Math.max(...strengths.map((row) => Math.max(...row)));
  const threshold = strongest >= usual * 1.9 ? usual : clamp(strongest / 4, FAINTEST, usual);
  return strengths.map((row) => row.map((strength) => strength >= threshold));
}

/** Adds the cells that cannot be reached from the edge without crossing ink. */
function filledIn(ink: Ink): Ink {
  const filled = ink.map((row) => row.map(() => true));
  const reached = ink.flatMap((row, y) =>
    row.flatMap((_, x) => x % (row.length - 1) && y % (ink.length - 1) ? [] : [[x, y]])
  );
  for (const [x, y] of reached) {
    if (!filled[y]?.[x] || ink[y][x]) continue;
    filled[y][x] = false;
    reached.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return filled;
}

function shareOfInk(ink: Ink): number {
  return sum(ink.map((row) => row.filter(Boolean).length)) / (ink.length * ink[0]?.length || 1);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function grid<T>(columns: number, rows: number, cell: (x: number, y: number) => T): T[][] {
  return Array.from(
    { length: rows },
    (_, y) => Array.from({ length: columns }, (_, x) => cell(x, y)),
  );
}

/** Part `index` of `count` equal parts of a list. Never empty. */
function share<T>(items: T[], index: number, count: number): T[] {
  const start = Math.floor(index * items.length / count);
  return items.slice(start, Math.max(start + 1, Math.floor((index + 1) * items.length / count)));
}

function trimmed(ink: Ink): Ink {
  const inked = ink.map((row) => row.includes(true));
  const rows = ink.slice(inked.indexOf(true), inked.lastIndexOf(true) + 1);
  const columns = rows[0]?.map((_, x) => rows.some((row) => row[x])) ?? [];
  return rows.map((row) => row.slice(columns.indexOf(true), columns.lastIndexOf(true) + 1));
}
