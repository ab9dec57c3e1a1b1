import type { Level } from "../../game/core/level.ts";
import { type Message, Refusal } from "../../game/core/message.ts";
import { conform } from "../../game/level/schema/conform.ts";
import type { Schemas } from "../../game/level/schema/schema.ts";

/**
 * Why the reader would refuse `next`, if it would. `before` is known to be sound, so only the
 * fields that differ are read, which is quick enough for every step of a drag.
 */
export function editFault(before: Level, next: Level, schemas: Schemas): Message | undefined {
  try {
    for (const [field, schema] of Object.entries(schemas.level.entries)) {
      const value: unknown = next[field as keyof Level];
      if (value === before[field as keyof Level]) continue;
      // Spreading fills the holes of a list, which the reader would pass over.
      conform(schema, Array.isArray(value) ? [...value] : value, field, { warnings: [] });
    }
    schemas.format.validate?.(next);
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}
