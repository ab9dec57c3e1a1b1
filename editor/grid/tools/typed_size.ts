/** Resizing by the width and height fields. */
import { batch } from "@preact/signals";
import type { Grid } from "../model/grid.ts";
import { type Growth, outlineOfSize } from "../model/resize.ts";
import { type Area, areaOf, cropped, type Rows, sameRows } from "../model/rows.ts";

export type Side = "width" | "height";

/** `gesture` stands for one visit to the field. */
export type SetSide = (cells: number, growth: Growth, gesture: object) => void;

/**
 * Each value of a visit is applied to the board that the visit began with, so stepping down and up
 * again cuts nothing. If anything else has changed the board since, it is applied to that instead.
 */
export function sideSetter(grid: Grid, side: Side): SetSide {
  let last: { gesture: object; from: Rows; outline: Area } | undefined;
  return (cells, growth, gesture) => {
    const rows = grid.rows.value;
    const { from, outline: shown } =
      last?.gesture === gesture && sameRows(cropped(last.from, last.outline), rows)
        ? last
        : { from: rows, outline: areaOf(rows) };
    const outline = outlineOfSize(areaOf(from), { ...areaOf(from), [side]: cells }, growth);
    last = { gesture, from, outline };
    batch(() => {
      grid.viewport.moveOrigin([outline.x - shown.x, outline.y - shown.y]);
      grid.commit({ rows: cropped(from, outline) }, gesture);
    });
  };
}
