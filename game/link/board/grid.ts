/** A board in the form that rules and searches work on: one byte a cell. */
import type { Cell } from "../../core/level.ts";
import {
  BRITTLE_MARK,
  DEALT,
  DEALT_MARK,
  EMPTY,
  EMPTY_MARK,
  FACES,
  ICE_MARK,
  WALL,
  WALL_MARK,
} from "./marks.ts";
import { familyOf, LIKE_WITH_LIKE, type Matching } from "./matching.ts";

/** What each value of a cell is written as. */
const MARKS = EMPTY_MARK + FACES + DEALT_MARK + WALL_MARK;

export { DEALT, EMPTY, WALL };

const VALUES = new Uint8Array(128);
for (const [value, mark] of [...MARKS].entries()) VALUES[mark.charCodeAt(0)] = value;

/** The ring of empty cells round a board, and a ring of walls that spares every bounds check. */
const MARGIN = 2;

/** An index into `Grid.cells`. */
export type Spot = number;
export type Pair = [Spot, Spot];

export interface Grid {
  width: number;
  height: number;
  /** From a spot to the one below it. */
  stride: number;
  cells: Uint8Array;
  /** Whether gravity is known to have nothing left to move. */
  settled: boolean;
  matching: Matching;
  /**
   * By spot, what a `WALL` becomes when it gives way: a tile under ice, `EMPTY` for a brittle wall,
   * `WALL` for a solid one. It never changes. Absent on a board with neither; see `covers.ts`.
   */
  under: Uint8Array | undefined;
}

/** What a board's rows do not say. */
export interface GridExtras {
  covers?: readonly string[];
  matching?: Matching;
}

export function gridOf(
  rows: readonly string[],
  { covers = [], matching = LIKE_WITH_LIKE }: GridExtras = {},
): Grid {
  const width = rows[0]?.length ?? 0;
  const height = rows.length;
  const stride = width + 2 * MARGIN;
  const cells = new Uint8Array(stride * (height + 2 * MARGIN));
  cells.fill(WALL, 0, stride).fill(WALL, -stride);
  for (let edge = stride; edge < cells.length; edge += stride) cells[edge] = cells[edge - 1] = WALL;
  const grid: Grid = { width, height, stride, cells, settled: false, matching, under: undefined };
  rows.forEach((text, row) => {
    const first = spotAt(grid, 0, row);
    for (let column = 0; column < width; column++) {
      const spot = first + column;
      cells[spot] = VALUES[text.charCodeAt(column)];
      const isIce = covers[row]?.[column] === ICE_MARK && isTile(cells[spot]);
      if (!isIce && text[column] !== BRITTLE_MARK) continue;
      (grid.under ??= new Uint8Array(cells.length).fill(WALL))[spot] = cells[spot];
      cells[spot] = WALL;
    }
  });
  return grid;
}

/** An iced tile is written as its face. */
export function rowsOf(grid: Grid): string[] {
  const rows: string[] = [];
  for (let row = 0; row < grid.height; row++) {
    const first = spotAt(grid, 0, row);
    let text = "";
    for (let spot = first; spot < first + grid.width; spot++) text += markAt(grid, spot);
    rows.push(text);
  }
  return rows;
}

export function markAt({ cells, under }: Grid, spot: Spot): string {
  if (cells[spot] !== WALL || !under) return MARKS[cells[spot]];
  return under[spot] === EMPTY ? BRITTLE_MARK : MARKS[under[spot]];
}

export function copyGrid({ width, height, stride, cells, settled, matching, under }: Grid): Grid {
  return { width, height, stride, cells: cells.slice(), settled, matching, under };
}

export function spotAt({ stride }: Grid, column: number, row: number): Spot {
  return (row + MARGIN) * stride + column + MARGIN;
}

export function cellOf({ stride }: Grid, spot: Spot): Cell {
  return [spot % stride - MARGIN, Math.floor(spot / stride) - MARGIN];
}

export function isOnBoard({ width, height }: Grid, [column, row]: Cell): boolean {
  return column >= 0 && column < width && row >= 0 && row < height;
}

export function markOf(value: number): string {
  return MARKS[value];
}

export function isTile(value: number): boolean {
  return value !== EMPTY && value !== WALL;
}

/** Whether an empty cell is beside a spot. A tile without one can only match a neighbour. */
export function isOpen({ cells, stride }: Grid, spot: Spot): boolean {
  return cells[spot - 1] * cells[spot + 1] * cells[spot - stride] * cells[spot + stride] === EMPTY;
}

/** Where the tiles that are free of ice are, in reading order. */
export function tileSpots({ cells }: Grid): Spot[] {
  const spots: Spot[] = [];
  for (let spot = 0; spot < cells.length; spot++) if (isTile(cells[spot])) spots.push(spot);
  return spots;
}

/** The spots of the tiles that might match each other, by `familyOf`. `DEALT` is a family too. */
export function spotsByFamily(grid: Grid): Spot[][] {
  const groups: Spot[][] = [];
  for (let value = 0; value <= DEALT; value++) groups.push([]);
  for (const spot of tileSpots(grid)) groups[familyOf(grid.matching, grid.cells[spot])].push(spot);
  return groups;
}
