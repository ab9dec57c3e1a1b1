/** How bad a stack looks. It only orders the search, so no verdict rests on it. */
import { COLUMNS, countBits, type Packed, STARTING } from "./packed.ts";

const WEIGHT = {
  /** For each cell, times its row. */
  height: 2,
  /** For each change between filled and empty, along a row and up a column. */
  rowEdge: 9,
  columnEdge: 18,
  /** For each empty cell with a cell somewhere over it, and for each row that has one. */
  hole: 13,
  holedRow: 24,
  /** For each cell of a shaft one column wide, and again for each with another over it. */
  well: 12,
  /** For each cell over a gap in the highest starting row, where those rows are the goal. */
  lid: 30,
};

export function untidiness(rows: Packed, width: number): number {
  const full = (1 << width) - 1;
  const rightColumn = 1 << (width - 1);
  let cost = 0;
  let above = 0;
  let covered = 0;
  let wellsAbove = 0;
  let deepWells = 0;
  let lidCounted = false;
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y] & COLUMNS;
    const gaps = full & ~row;
    const filledOnLeft = row << 1 | 1;
    const filledOnRight = row >>> 1 | rightColumn;
    const holes = gaps & covered;
    const wells = gaps & filledOnLeft & filledOnRight & ~covered;
    deepWells = wells & wellsAbove ? deepWells + 1 : 0;
    cost += WEIGHT.height * y * countBits(row) +
      WEIGHT.rowEdge * 2 * (countBits(gaps & filledOnLeft) - 1) +
      WEIGHT.columnEdge * countBits(row ^ above) +
      WEIGHT.well * (countBits(wells) + deepWells * countBits(wells & wellsAbove));
    if (holes) cost += WEIGHT.holedRow + WEIGHT.hole * countBits(holes);
    if (rows[y] & STARTING && !lidCounted) {
      lidCounted = true;
      for (let up = y + 1; up < rows.length; up++) cost += WEIGHT.lid * countBits(rows[up] & gaps);
    }
    covered |= row;
    wellsAbove = wells;
    above = row;
  }
  return cost + WEIGHT.columnEdge * countBits(full & ~above);
}
