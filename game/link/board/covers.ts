/**
 * Ice and brittle walls. Until it gives way, either is a wall to every path and to gravity, so a
 * grid holds it as `WALL` and keeps what the cell will become in `under`.
 */
import {
  copyGrid,
  EMPTY,
  type Grid,
  type GridExtras,
  isTile,
  type Spot,
  spotAt,
  WALL,
} from "./grid.ts";
import { EMPTY_MARK, ICE_MARK } from "./marks.ts";

export function givesWay({ cells, under }: Grid, spot: Spot): boolean {
  return under !== undefined && cells[spot] === WALL && under[spot] !== WALL;
}

export function isIced(grid: Grid, spot: Spot): boolean {
  return givesWay(grid, spot) && grid.under![spot] !== EMPTY;
}

export function sidesOf({ stride }: Grid, spot: Spot): Spot[] {
  return [spot - stride, spot - 1, spot + 1, spot + stride];
}

/** The grid as it would be with all its ice thawed and all its brittle walls gone. */
export function uncovered(grid: Grid): Grid {
  const { under } = grid;
  if (!under) return grid;
  const cells = grid.cells.map((value, spot) => value === WALL ? under[spot] : value);
  return { ...copyGrid(grid), cells, under: undefined };
}

/** The reverse of `uncovered`: the faces of `bare`, under the ice and walls that `model` has. */
export function coveredAs(model: Grid, bare: Grid): Grid {
  if (!model.under) return bare;
  const under = bare.cells.map((value, spot) => givesWay(model, spot) ? value : WALL);
  const cells = bare.cells.map((value, spot) => givesWay(model, spot) ? WALL : value);
  return { ...copyGrid(bare), cells, under };
}

/** The ice that is left, as a level's `covers`. */
export function coversOf(grid: Grid): string[] {
  return Array.from(
    { length: grid.height },
    (_, row) =>
      Array.from(
        { length: grid.width },
        (_, column) => isIced(grid, spotAt(grid, column, row)) ? ICE_MARK : EMPTY_MARK,
      ).join(""),
  );
}

/** The iced tiles that no match could ever thaw, if no tile ever slid. */
export function frozenForGood(grid: Grid): Spot[] {
  if (!grid.under) return [];
  const spots = [...grid.cells.keys()];
  const thawed = new Set(spots.filter((spot) => isTile(grid.cells[spot])));
  for (const spot of thawed) {
    for (const side of sidesOf(grid, spot)) if (isIced(grid, side)) thawed.add(side);
  }
  return spots.filter((spot) => isIced(grid, spot) && !thawed.has(spot));
}

/** With `rowsOf`, all that `gridOf` needs to make a grid again, as in a worker. */
export function extrasOf(grid: Grid): GridExtras {
  return { covers: grid.under && coversOf(grid), matching: grid.matching };
}
