import type { Entry } from "../messages/entry.ts";
import type { Message } from "./message.ts";

/** The areas of one language's catalogue that are at hand. */
export type Areas = Partial<Record<string, Record<string, Entry>>>;

/** Puts a message into words. One whose area is not at hand comes out empty. */
export function putInWords(areas: Areas, language: string, { key, params }: Message): string {
  const [area, name] = key.split(".");
  const entry = areas[area]?.[name] ?? "";
  // None of the languages has plural forms beyond these two.
  const text = typeof entry === "string" ? entry : params?.count === 1 ? entry.one : entry.other;
  return text.replace(/\{(\w+)\}/g, (_, placeholder: string) => {
    const value = params?.[placeholder] ?? "";
    if (typeof value === "object") return putInWords(areas, language, value);
    return typeof value === "number" ? value.toLocaleString(language) : value;
  });
}
