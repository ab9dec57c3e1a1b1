/** Schemas for the kinds of field that levels are made of. */
import * as v from "valibot";
import type { FormatVersion } from "./versions.ts";
import { pictureFault } from "./picture.ts";

/**
 * Tells the reader which other spellings a field has: `"4:00"` for `seconds`; full-width marks
 * and short rows for `rows`.
 */
export type Spelling = { spelling: "seconds" | "rows" };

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
    v.metadata({ spelling: "rows" } satisfies Spelling),
  );
}

/** A data URL, whose type and size the reader checks by its bytes. */
export function picture(): v.GenericSchema<string> {
  return v.pipe(v.string(), v.metadata({ fault: pictureFault }));
}

/** What the functions below tell the reader about a schema. */
export type Marks = {
  since?: FormatVersion;
  valuesSince?: Record<string, FormatVersion>;
  looks?: boolean;
};

/**
 * Marks what a format added. A field must be optional: in an earlier format it is an unknown key,
 * and the rules read it through `fieldsSince`. An object type or a move is marked by its name, and
 * an earlier format refuses it.
 *
 *     hints: since(2, v.optional(whole(0, 99), 0))
 *     v.looseObject({ type: since(2, v.literal("glass")), ...block })
 *     miss: { do: since(2, v.literal("miss")), a: cell, b: cell }
 */
export function since<Schema extends v.GenericSchema>(
  version: FormatVersion,
  schema: Schema,
): Schema {
  return marked(schema, { since: version });
}

/**
 * Marks the keywords of a picklist, or the characters of rows or text, that a format added.
 *
 *     board: valuesSince({ "%": 2 }, rows(".#%?A-Za-z", 64, 64))
 */
export function valuesSince<Schema extends v.GenericSchema>(
  versions: Record<string, FormatVersion>,
  schema: Schema,
): Schema {
  return marked(schema, { valuesSince: versions });
}

/** Marks a field that does not affect play, so that changing it keeps the score table. */
export function looks<Schema extends v.GenericSchema>(schema: Schema): Schema {
  return marked(schema, { looks: true });
}

function marked<Schema extends v.GenericSchema>(schema: Schema, marks: Marks): Schema {
  return v.pipe(schema as v.GenericSchema, v.metadata(marks)) as v.GenericSchema as Schema;
}
