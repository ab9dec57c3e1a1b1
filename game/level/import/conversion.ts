/** What every importer makes, and the wording that they share. */
import { type Message, message, Refusal } from "../../core/message.ts";
import type { Imported } from "../opened.ts";
import type { Fields } from "../schema/data.ts";
import { TEXT_LIMITS } from "../schema/schema.ts";
import { firstCharacters, shortened } from "../text/quoting.ts";

/** A level's fields, which the reader has still to check. */
export interface Conversion extends Imported {
  fields: Fields;
}

/** The levels of a file that holds several. They become a pack. */
export interface PackConversion extends Imported {
  levels: Conversion[];
  title?: string;
}

export type Converted = Conversion | PackConversion;

/** Why text or a sheet was not taken for a grid. */
export type Unlike = "address" | "markup" | "code" | "log" | "prose" | "records" | "unclear";

export class NotAGrid extends Refusal {
  constructor(cause: Unlike) {
    super(message("imports.unknownFormat", { cause: message(`imports.unlike-${cause}`) }));
  }
}

const NAMES_SHOWN = 8;

/** One level, or a pack if there are several. `leftOut` is about the file as a whole. */
export function gathered(levels: Conversion[], leftOut: Message[]): Converted {
  const [first] = levels;
  if (levels.length > 1) return { source: first.source, leftOut, levels };
  return { ...first, leftOut: [...first.leftOut, ...leftOut] };
}

/** The title of a pack's level that has none of its own. */
export function numberedTitle(title: string, index: number): string {
  return `${shortened(title)} ${index + 1}`.trim();
}

/** Another tool's title or author, cut to fit. A cut is added to `leftOut`. */
export function wordingFrom(
  field: keyof typeof TEXT_LIMITS,
  text: unknown,
  leftOut: Message[],
): string | undefined {
  const max = TEXT_LIMITS[field];
  const whole = typeof text === "string" ? text.trim() : "";
  const cut = firstCharacters(whole, max);
  if (cut !== whole) leftOut.push(message("imports.leftText", { text: shortened(whole), max }));
  return cut || undefined;
}

/** Names for a message: each once, and not too many. */
export function listed(names: string[]): string {
  const distinct = [...new Set(names)];
  const shown = distinct.slice(0, NAMES_SHOWN).map(shortened);
  return (distinct.length > NAMES_SHOWN ? [...shown, "…"] : shown).join(", ");
}

type Listing =
  | "Notes"
  | "Keys"
  | "Sheets"
  | "Layers"
  | "Objects"
  | "Properties"
  | "ObjectProperties"
  | "LayerProperties"
  | "Outlines"
  | "Turns"
  | "Bends";

/** A line of `leftOut` that names things of one kind, or no line if there are none. */
export function leftOutList(kind: Listing, names: string[]): Message[] {
  if (names.length === 0) return [];
  return [{ key: `imports.left${kind}`, params: { count: names.length, names: listed(names) } }];
}

/** How often each item occurs. */
export function tally<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
