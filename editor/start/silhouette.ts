/** Finds the figure in a picture, and lays it on a grid. */

/** Red, green, blue and alpha bytes, row by row, as in an `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** How far a colour must be from the background, summed over its channels, to be ink. */
const CONTRAST = 110;
/** How much of a cell must be ink. A little under half keeps thin strokes whole. */
const COVER = 0.45;

/**
 * Rows of `true` for ink, trimmed to the figure and at most `side` cells along its longer side.
 * The figure is what is opaque or, where all is, what differs from the colour of the picture's
 * edge. A picture without a figure gives no rows.
 */
export function silhouette(pixels: Pixels, side: number, inverted = false): boolean[][] {
  const ink = trimmed(inkOf(pixels));
  if (ink.length === 0) return [];
  const scale = side / Math.max(ink.length, ink[0].length);
  const columns = Math.max(1, Math.round(ink[0].length * scale));
  const rows = Math.max(1, Math.round(ink.length * scale));
  return trimmed(grid(columns, rows, (x, y) => {
    const block = share(ink, y, rows).flatMap((row) => share(row, x, columns));
    return (block.filter(Boolean).length >= block.length * COVER) !== inverted;
  }));
}

function inkOf({ width, height, data }: Pixels): boolean[][] {
  const channel = (x: number, y: number, index: number): number =>
    data[(y * width + x) * 4 + index];
  const opaque = grid(width, height, (x, y) => channel(x, y, 3) >= 128);
  if (opaque.some((row) => row.includes(false))) return opaque;
  const edge = [
    ...Array.from({ length: width }, (_, x) => [[x, 0], [x, height - 1]]),
    ...Array.from({ length: height }, (_, y) => [[0, y], [width - 1, y]]),
  ].flat();
  const background = [0, 1, 2].map((index) =>
    edge.map(([x, y]) => channel(x, y, index)).sort((a, b) => a - b)[edge.length >> 1]
  );
  const contrast = (x: number, y: number): number =>
    background.reduce((sum, level, index) => sum + Math.abs(channel(x, y, index) - level), 0);
  return grid(width, height, (x, y) => contrast(x, y) > CONTRAST);
}

function grid(columns: number, rows: number, cell: (x: number, y: number) => boolean): boolean[][] {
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

function trimmed(ink: boolean[][]): boolean[][] {
  const inked = ink.map((row) => row.includes(true));
  const rows = ink.slice(inked.indexOf(true), inked.lastIndexOf(true) + 1);
  const columns = rows[0]?.map((_, x) => rows.some((row) => row[x])) ?? [];
  return rows.map((row) => row.slice(columns.indexOf(true), columns.lastIndexOf(true) + 1));
}
