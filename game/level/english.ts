import { type Message, Refusal } from "../core/message.ts";
import { putInWords } from "../core/wording.ts";
import { ENGLISH } from "../messages/catalogue.ts";

/** A message as the commands and the API say it. Pages use `ui/words/language.ts`. */
export function inEnglish(message: Message): string {
  return putInWords(ENGLISH, "en", message);
}

/** Runs `work`, and turns a `Refusal` into an error whose `message` is its English sentence. */
export async function refusingInEnglish<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw Object.assign(new Error(inEnglish(error.reason)), { name: error.name, path: error.path });
  }
}
