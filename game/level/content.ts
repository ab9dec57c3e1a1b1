/** What affects play in a level: not its wording, its looks, its solution or its unknown keys. */
import * as v from "valibot";
import type { Level, LevelFormat } from "../core/level.ts";
import { Refusal } from "../core/message.ts";
import { loadFormat } from "./games.ts";
import { conform } from "./schema/conform.ts";
import { COMMON_FIELDS, gameSchema } from "./schema/schema.ts";

/** What affects play, as text. Score tables are filed under it, so it must not change. */
export async function playableContent(level: Level): Promise<string> {
  return contentOf(level, await loadFormat(level.game));
}

/** Saves reading the older level again when the editor compares each edit with the one before. */
const contents = new WeakMap<Level, string>();

/** Whether two levels have one playable content. A malformed level plays like no other. */
export function playsTheSame(a: Level, b: Level, format: LevelFormat): boolean {
  if (a === b) return true;
  if (a.game !== b.game) return false;
  try {
    for (const level of [a, b]) {
      if (!contents.has(level)) contents.set(level, contentOf(level, format));
    }
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
  return contents.get(a) === contents.get(b);
}

function contentOf(level: Level, format: LevelFormat): string {
  const schema = v.looseObject({ game: gameSchema, ...COMMON_FIELDS, ...format.fields });
  const reading = { warnings: [], format: level.format, knownOnly: true, withoutLooks: true };
  return JSON.stringify(conform(schema, level, "", reading));
}
