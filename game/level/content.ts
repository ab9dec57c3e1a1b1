import * as v from "valibot";
import type { Level } from "../core/level.ts";
import { conform } from "./schema/conform.ts";
import { gameSchema, loadSchemas, RULE_FIELDS } from "./schema/schema.ts";

/**
 * What affects play, as text: two levels play alike if theirs is equal. It leaves out wording,
 * the solution and unknown keys. Score tables are filed under it, so it must not change.
 */
export async function playableContent(level: Level): Promise<string> {
  const { format } = await loadSchemas(level.game);
  const schema = v.looseObject({ game: gameSchema, ...RULE_FIELDS, ...format.fields });
  return JSON.stringify(conform(schema, level, "", { warnings: [], knownOnly: true }));
}
