/**
 * A figure is a symmetric drawing that can be stretched. Each digit along its top and down its
 * side is the most copies that there may be of that column or row. Its marks are:
 *
 * - `?` a tile, `#` a wall and `.` nothing, as on a board;
 * - `o` a detail, such as an eye or a window, which may become a wall, a hole or ice;
 * - `*` a band of tiles, which may be iced.
 */
import { between } from "../../core/generator.ts";
import type { Random } from "../../core/random.ts";
import type { FIGURE_NAMES } from "../../messages/link_figure_titles.ts";

export type FigureName = keyof typeof FIGURE_NAMES;
export type Drawings = Partial<Record<FigureName, string>>;

/** Marks by row and column. */
export type Sketch = string[][];

export const DETAIL_MARK = "o";

export interface Figure {
  name: FigureName;
  sketch: Sketch;
  mostCopies: { columns: number[]; rows: number[] };
  /** Whether it may lie on its side. */
  turns: boolean;
}

export function figuresOf(drawings: Drawings, turns: boolean): Figure[] {
  return Object.entries(drawings).map(([name, drawing]) => {
    const [top, ...lines] = drawing.trim().split(/\n\s*/);
    return {
      name: name as FigureName,
      sketch: lines.map((line) => [...line.slice(2)]),
      mostCopies: { columns: [...top].map(Number), rows: lines.map((line) => Number(line[0])) },
      turns,
    };
  });
}

/** The figure at one of its sizes, facing one of its ways. */
export function posed({ sketch, mostCopies, turns }: Figure, random: Random): Sketch {
  const columns = stretched(mostCopies.columns, random);
  const rows = stretched(mostCopies.rows, random);
  if (random() < 0.5) columns.reverse();
  return turns && random() < 0.5
    ? columns.map((column) => rows.map((row) => sketch[row][column]))
    : rows.map((row) => columns.map((column) => sketch[row][column]));
}

/** The lines to draw, some more than once. Opposite lines are alike, which keeps the symmetry. */
function stretched(mostCopies: number[], random: Random): number[] {
  // Drawn once for all lines, so that the smallest and the largest sizes are not rare.
  const growth = random();
  const copies: number[] = [];
  mostCopies.forEach((most, line) => {
    const opposite = mostCopies.length - 1 - line;
    if (opposite < line && mostCopies[opposite] === most) copies.push(copies[opposite]);
    else copies.push(most > 1 && random() < growth ? between(random, 2, most) : 1);
  });
  return copies.flatMap((count, line) => Array<number>(count).fill(line));
}

/** Left to right, top to bottom, or by a half turn. */
export function isSymmetric(sketch: Sketch): boolean {
  const mirrored = sketch.map((row) => row.toReversed());
  return [mirrored, sketch.toReversed(), mirrored.toReversed()]
    .some((image) => image.join() === sketch.join());
}
