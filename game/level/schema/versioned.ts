/** Chooses the format that data is read in, and the one that it is then said to have. */
import type { Problem } from "../../core/level.ts";
import { message, Refusal } from "../../core/message.ts";
import { FORMATS, type FormatVersion, highestFormat, NEWEST_FORMAT } from "../../core/versions.ts";
import { shown } from "../text/quoting.ts";
import { conformed, type Reading } from "./conform.ts";
import { type Fields, lookUp, pathTo, refusalAt } from "./data.ts";
import { formatSchema } from "./schema.ts";

/** Refuses a format from a later release, whose other fields could mean anything. */
export function refuseNewerFormat(fields: Fields, path: string): void {
  const stated = lookUp(fields, "format");
  if (typeof stated === "object" || !(Number(stated) > NEWEST_FORMAT)) return;
  const reason = message("files.newerFormat", { found: shown(stated), known: NEWEST_FORMAT });
  throw refusalAt(pathTo(path, "format"), reason);
}

export function statedFormat(fields: Fields, path: string): FormatVersion | undefined {
  const stated = lookUp(fields, "format") ?? undefined;
  if (stated === undefined) return undefined;
  return conformed(formatSchema, stated, pathTo(path, "format"));
}

/**
 * Reads in the stated format or, without one, in the newest that accepts the data. The result's
 * `format` is the lowest that holds it. If no format accepts it, the newest says why.
 */
export function readInFormat<T extends { format: FormatVersion }>(
  stated: FormatVersion | undefined,
  warnings: Problem[],
  read: (reading: Reading & Required<Pick<Reading, "format" | "formatsUsed">>) => T,
): T {
  let refusal: Refusal | undefined;
  for (const format of stated ? [stated] : FORMATS.toReversed()) {
    const warned = warnings.length;
    const formatsUsed = new Set<FormatVersion>();
    try {
      const data = read({ warnings, format, formatsUsed });
      return { ...data, format: highestFormat(formatsUsed) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
      warnings.length = warned;
    }
  }
  throw refusal;
}
