import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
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
    ignoreActions: ["metadata"],
    // The reader refuses a tuple that is too long, which valibot alone lets pass.
    overrideSchema: ({ jsonSchema }) =>
      Array.isArray(jsonSchema.items) ? { ...jsonSchema, maxItems: jsonSchema.items.length } : null,
  });
}
