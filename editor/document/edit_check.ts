import type { Level } from "../../game/core/level.ts";
import { type Message, Refusal } from "../../game/core/message.ts";
import { type FormatVersion, highestFormat } from "../../game/core/versions.ts";
import { conform } from "../../game/level/schema/conform.ts";
import type { Schemas } from "../../game/level/schema/schema.ts";

/**
 * An edited level in a format that holds it, or why the reader would refuse it. `before` is known
 * to be sound, so only the fields that differ are read, which is quick enough for every step of a drag.
 */
export function checkEdit(
  before: Level,
  next: Level,
  schemas: Schemas,
): { level: Level } | { reason: Message } {
  const formatsUsed = new Set<FormatVersion>([next.format]);
  function read(wanted: (field: keyof Level) => boolean): void {
    for (const [field, schema] of Object.entries(schemas.level.entries)) {
      if (!wanted(field as keyof Level)) continue;
      const value: unknown = next[field as keyof Level];
      // Spreading fills the holes of a list, which the reader would pass over.
      conform(schema, Array.isArray(value) ? [...value] : value, field, {
        warnings: [],
        formatsUsed,
      });
    }
  }
  try {
    read((field) => next[field] !== before[field]);
    const level = { ...next, format: highestFormat(formatsUsed) };
    // Keys that the earlier format did not know now count, and may hold anything.
    if (level.format > before.format) read(() => true);
    schemas.format.validate?.(level);
    return { level };
  } catch (error) {
    if (error instanceof Refusal) return { reason: error.reason };
    throw error;
  }
}
