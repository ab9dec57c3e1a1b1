import type { Entry } from "../messages/entry.ts";
import type { Message, Param } from "./message.ts";

/** The areas of one language's catalogue that have been loaded. */
export type Areas = Partial<Record<string, Record<string, Entry>>>;

/** Puts a message into words. One whose area is not loaded comes out empty. */
export function putInWords(areas: Areas, language: string, { key, params }: Message): string {
  const [area, name] = key.split(".");
  const entry = areas[area]?.[name] ?? "";
  const text = typeof entry === "string"
    ? entry
    : entry[pluralForm(language, params?.count)] ?? entry.other;
  return text.replace(/\{(\w+)\}/g, (_, placeholder: string) => {
    const value = params?.[placeholder] ?? "";
    if (typeof value === "object") return putInWords(areas, language, value);
    return typeof value === "number" ? numberIn(language, value) : value;
  });
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** `toLocaleString` sets up a format at each call, which takes many times as long. */
export function numberIn(language: string, value: number): string {
  if (!numberFormats.has(language)) numberFormats.set(language, new Intl.NumberFormat(language));
  return numberFormats.get(language)!.format(value);
}

const pluralRules = new Map<string, Intl.PluralRules>();

function pluralForm(language: string, count?: Param): Intl.LDMLPluralRule {
  if (typeof count !== "number") return "other";
  // Chinese has no plural, but its catalogue may still word a single thing differently.
  if (count === 1) return "one";
  if (!pluralRules.has(language)) pluralRules.set(language, new Intl.PluralRules(language));
  return pluralRules.get(language)!.select(count);
}
