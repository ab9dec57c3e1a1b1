/** Random boards, cells and areas for the property tests of the cell tools. */
import * as fc from "fast-check";
import type { Area, Rows } from "../../../editor/grid/model/rows.ts";
import type { Cell } from "../../../game/core/level.ts";

export const MARKS = [".", "?", "#", "A"];

const side = fc.integer({ min: 1, max: 9 });
/** On the largest board or a little off it. */
const place = fc.integer({ min: -3, max: 11 });

export const anyCell: fc.Arbitrary<Cell> = fc.tuple(place, place);

export const anyArea: fc.Arbitrary<Area> = fc.tuple(place, place, side, side)
  .map(([x, y, width, height]) => ({ x, y, width, height }));

export const anyRows: fc.Arbitrary<Rows> = fc.tuple(side, side).chain(([width, height]) =>
  fc.array(
    fc.string({ unit: fc.constantFrom(...MARKS), minLength: width, maxLength: width }),
    { minLength: height, maxLength: height },
  )
);

export function check<T>(property: fc.Property<T>): Promise<void> {
  return fc.assert(property, { seed: 3, numRuns: 200 });
}
