/**
 * Levels and objects made from their schemas' defaults. This loads valibot. A view that must do
 * without it keeps its defaults as plain data beside `LEVEL_DEFAULTS`, and its schema reads those.
 */
import * as v from "valibot";
import { type Level, LEVEL_DEFAULTS, type LevelFormat } from "./level.ts";

/** The default of each field that has one. A field newer than format 1 is absent at its default. */
export function defaultsOf(fields: v.ObjectEntries): Record<string, unknown> {
  const defaults = Object.entries(fields)
    .filter(([, schema]) => !("since" in v.getMetadata(schema)))
    .map(([key, schema]) => [key, v.getDefault(schema)]);
  return structuredClone(Object.fromEntries(defaults.filter(([, value]) => value !== undefined)));
}

/** A level with the default of every field that is not given. Give those that have none. */
export function blankLevel<L extends Level>(
  game: L["game"],
  format: LevelFormat<L>,
  fields: Partial<L> = {},
): L {
  return { ...LEVEL_DEFAULTS, game, ...defaultsOf(format.fields), ...fields } as L;
}
