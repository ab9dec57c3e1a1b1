/** Colours a puzzle's wall, in patterns that keep its symmetry and make its hollow stand out. */
import { oneOf } from "../../core/generator.ts";
import type { Random } from "../../core/random.ts";

/** Pieces whose colours go together. */
const PALETTES = ["IJ", "LO", "TJ", "ZL", "SI", "TZ", "OS", "JL", "IT"];

interface Place {
  row: number;
  /** Steps from the nearest empty cell, diagonal ones included. */
  depth: number;
}

/** Gives the first or second colour of the palette, or any other number for bare stone. */
type Pattern = (place: Place) => number;

const STRATA: Pattern[] = [
  ({ row }) => [0, 2, 1, 2][row % 4],
  ({ row }) => [0, 0, 2, 2, 1, 1, 2, 2][row % 8],
  ({ row }) => row % 3,
];
const LININGS: Pattern[] = [({ depth }) => depth - 1, ({ depth }) => depth === 1 ? 0 : 2];

/** A wall in layers gets only strata: the linings of its many hollows would run together. */
export function painted(wall: string[], isLayered: boolean, random: Random): string[] {
  const palette = oneOf(random, PALETTES);
  const pattern = oneOf(random, isLayered || random() < 0.4 ? STRATA : LININGS);
  const empties = wall.flatMap((cells, row) =>
    [...cells].flatMap((cell, column) => cell === "." ? [{ row, column }] : [])
  );
  return wall.map((cells, row) =>
    cells.replace(/#/g, (stone, column: number) => {
      const depth = Math.min(
        ...empties.map((at) => Math.max(Math.abs(at.row - row), Math.abs(at.column - column))),
      );
      return palette[pattern({ row, depth })] ?? stone;
    })
  );
}
