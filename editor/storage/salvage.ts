import type { Level, Problem } from "../../game/core/level.ts";
import { message, Refusal } from "../../game/core/message.ts";
import { levelFrom } from "../../game/level/read.ts";
import { type Fields, pathTo, stepsOf } from "../../game/level/schema/data.ts";
import { shown } from "../../game/level/text/quoting.ts";

/**
 * A stored level without the parts that the reader refuses, and a warning for each of those.
 * Throws the reader's `Refusal` if nothing can be saved.
 */
export async function salvage(stored: Level): Promise<{ level: Level; dropped: Problem[] }> {
  // This turns a hole in a list, which the reader would pass over, into a null.
  const fields: Fields = JSON.parse(JSON.stringify(stored));
  const dropped: Problem[] = [];
  /** How many items each list has lost, to name the next one by the place that it had. */
  const lost = new Map<string, number>();
  const emptied = new Set<string>();

  function report(path: string, value: unknown): void {
    const text = message("editor.dropped", { path, found: shown(value) });
    dropped.push({ severity: "warning", path, message: text });
  }

  function dropItem(field: string, list: unknown[], index: number): void {
    const item = list[index];
    report(pathTo(field, index + (lost.get(field) ?? 0)), item);
    // A row is blanked, so that the rows after it keep their places.
    if (item && typeof item === "string") return void (list[index] = "");
    list.splice(index, 1);
    lost.set(field, (lost.get(field) ?? 0) + 1);
  }

  while (true) {
    try {
      const { level } = await levelFrom(fields);
      return { level: dropped.length > 0 ? level : stored, dropped };
    } catch (error) {
      const [field, index] = error instanceof Refusal ? stepsOf(error.path) : [];
      if (!field || field === "game" || field === "format" || emptied.has(field)) throw error;
      const value = fields[field];
      if (isList(value)) dropItem(field, value, index ? Number(index) : value.length - 1);
      else if (value !== undefined) {
        report(field, value);
        delete fields[field];
      } else {
        // Only lists have no default.
        fields[field] = [];
        emptied.add(field);
      }
    }
  }
}

/** A list of rows or objects, which can spare an item. A pair of numbers cannot. */
function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && !value.some((it) => typeof it === "number");
}

export function isDamage({ message }: Problem): boolean {
  return message.key === "editor.dropped";
}
