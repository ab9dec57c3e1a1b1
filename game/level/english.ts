import type { Message } from "../core/message.ts";
import { putInWords } from "../core/wording.ts";
import { ENGLISH } from "../messages/catalogue.ts";

/** A message as the commands and the API say it. Pages use `ui/language.ts`. */
export function inEnglish(message: Message): string {
  return putInWords(ENGLISH, "en", message);
}
