/** Schemas for the kinds of field that levels are made of. */
import * as v from "valibot";

/**
 * Tells the reader which other spellings a field has: `"4:00"` for `seconds`; full-width marks
 * and short rows for `rows`.
 */
export type Spelling = { spelling: "seconds" } | { spelling: "rows"; alphabet: string };

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function decimal(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function seconds(max: number): v.GenericSchema<number> {
  return v.pipe(whole(0, max), v.metadata({ spelling: "seconds" } satisfies Spelling));
}

/** Rows of cells, where `.` is empty. `alphabet` is the inside of a regular expression's `[]`. */
export function rows(alphabet: string, width: number, height: number): v.GenericSchema<string[]> {
  return v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(width), v.regex(new RegExp(`^[${alphabet}]*$`)))),
    v.maxLength(height),
    v.metadata({ spelling: "rows", alphabet } satisfies Spelling),
  );
}
