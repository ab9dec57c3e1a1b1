import { type Message, message } from "../../core/message.ts";
import type { Fields } from "../schema/data.ts";
import type { Imported } from "../opened.ts";
import { firstCharacters, shortened } from "../text/quoting.ts";
import { TEXT_LIMITS } from "../schema/schema.ts";

/** What an importer makes: a level's fields, which the reader has still to check. */
export interface Conversion extends Imported {
  fields: Fields;
}

const NAMES_SHOWN = 8;

/** Another tool's title or author, cut to fit. `leftOut` is told of a cut. */
export function wordingFrom(
  field: keyof typeof TEXT_LIMITS,
  text: string | undefined,
  leftOut: Message[],
): string | undefined {
  const max = TEXT_LIMITS[field];
  const whole = text?.trim() ?? "";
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
