import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import type { Marks } from "../../core/fields.ts";
import { GAME_NAMES } from "../games.ts";
import { loadSchemas } from "./schema.ts";

/** The JSON Schema of a level in its clean spelling, which is what the writer gives. */
export async function levelJsonSchema(): Promise<object> {
  const games = await Promise.all(GAME_NAMES.map(loadSchemas));
  const levels = games.map(({ level, proof }) =>
    v.looseObject({ ...level.entries, solution: v.optional(proof) })
  );
  const schema = v.pipe(v.union(levels), v.title("Linkshot level"));
  return toJsonSchema(schema, {
    // Metadata is for the reader, and is left out. What it says of formats is put in words.
    overrideAction({ valibotAction, jsonSchema }) {
      if (!("metadata" in valibotAction)) return null;
      const marks = valibotAction.metadata as Marks;
      const kept = Object.entries(jsonSchema).filter(([key]) => !(key in marks));
      const description = formatNote(marks);
      return { ...Object.fromEntries(kept), ...description && { description } };
    },
    // The reader refuses a tuple that is too long, which valibot alone lets pass.
    overrideSchema: ({ jsonSchema }) =>
      Array.isArray(jsonSchema.items) ? { ...jsonSchema, maxItems: jsonSchema.items.length } : null,
  });
}

function formatNote({ since, valuesSince = {} }: Marks): string {
  const values = Object.entries(valuesSince).map(([value, format]) =>
    `${JSON.stringify(value)} needs format ${format}.`
  );
  return [...since ? [`Needs format ${since}.`] : [], ...values].join(" ");
}
