/** Words the reader's refusals: the field, what was found and what is allowed. */
import { type Message, message, type Refusal } from "../../core/message.ts";
import { refusalAt } from "./data.ts";
import { shown } from "../text/quoting.ts";
import { keywordsOf, type Shape, shapeOf } from "./shape.ts";
import { closestWord, spelledKeyword } from "./spellings.ts";

export function mismatch(path: string, value: unknown, shape: Shape): Refusal {
  const allowed = allowedBy(shape);
  if (value === undefined) return refusalAt(path, message("files.missing", { allowed }));
  const reason = message("files.expected", { found: shown(value), allowed });
  if (typeof value === "string" && shape.type === "picklist") {
    return refusalAt(path, withGuess(reason, value, keywordsOf(shape).map(String)));
  }
  const isOver = typeof value === "number" && value > shape.max;
  return refusalAt(path, isOver ? withLimit(reason, shape) : reason);
}

/** For a text of `count` characters or a list of `count` items. */
export function tooLong(path: string, count: number, shape: Shape): Refusal {
  const key = shape.type === "string" ? "files.textTooLong" : "files.listTooLong";
  return refusalAt(path, withLimit(message(key, { count, max: shape.max }), shape));
}

/** Names the first character of `text` that the shape's pattern does not take. */
export function strayCharacter(path: string, text: string, shape: Shape): Refusal {
  const characters = [...text];
  const index = characters.findIndex((character) => !shape.pattern?.test(character));
  if (index < 0) return mismatch(path, text, shape);
  const params = { found: shown(characters[index]), place: index + 1, allowed: allowedBy(shape) };
  return refusalAt(path, message("files.strayCharacter", params));
}

/** The warning for a key that is not among the `known` ones of an object's `entries`. */
export function unknownKey(key: string, entries: Shape["entries"], known: string[]): Message {
  const newer = spelledKeyword(key, Object.keys(entries));
  const format = newer && shapeOf(entries[newer as string]).since;
  if (format) return message("files.keyNeedsFormat", { key: shown(key), format });
  return withGuess(message("files.unknownKey", { key: shown(key) }), key, known);
}

/** Adds "did you mean" where `word` is close to one of `known`. */
function withGuess(reason: Message, word: string, known: string[]): Message {
  const guess = closestWord(word, known);
  return guess ? message("files.didYouMean", { reason, guess: shown(guess) }) : reason;
}

function withLimit(reason: Message, { limit }: Shape): Message {
  return limit ? message("files.both", { first: reason, second: limit }) : reason;
}

function allowedBy(shape: Shape): Message {
  const { min, max } = shape;
  switch (shape.type) {
    case "number":
      if (shape.spelling === "seconds") return message("files.allowTime", { max });
      if (max === Infinity) return message(shape.whole ? "files.allowAnyWhole" : "files.allowAny");
      return message(shape.whole ? "files.allowWhole" : "files.allowNumber", { min, max });
    case "string":
      if (!shape.pattern) {
        return min > 0 ? message("files.allowSomeText", { min, max }) : message("files.allowText");
      }
      return message("files.allowLetters", { letters: lettersOf(shape.pattern) });
    case "literal":
      return message("files.allowExactly", { value: shown(shape.literal) });
    case "boolean":
    case "picklist":
      return message("files.allowOneOf", { options: keywordsOf(shape).map(shown).join(", ") });
    case "tuple":
      return message(
        shapeOf(shape.items[0]).type === "number" ? "files.allowTuple" : "files.allowItems",
        { count: shape.items.length },
      );
    case "array":
      if (shape.spelling === "rows") {
        return message("files.allowRows", { allowed: allowedBy(shapeOf(shape.item)) });
      }
      return min > 0 ? message("files.allowListFrom", { min }) : message("files.allowList");
    default:
      return message("files.allowObject");
  }
}

/** `/^[.#A-Z]*$/` as `. # A–Z`. */
function lettersOf(pattern: RegExp): string {
  const inside = /\[(.*)\]/.exec(pattern.source)?.[1].replaceAll("\\", "") ?? pattern.source;
  return inside.match(/.-.|./g)!.join(" ").replaceAll("-", "–");
}
