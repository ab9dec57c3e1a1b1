/** JSON with comments and trailing commas, and the lines that its faults are on. */
import { createScanner, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS } from "../../core/limits.ts";
import { type Message, message, Refusal } from "../../core/message.ts";
import type { Label } from "../../messages/catalogue.ts";
import { type Fields, fold, stepsOf, tooDeep } from "../schema/data.ts";
import { shown, toJson } from "./quoting.ts";

const OPTIONS = { allowTrailingComma: true };

/** Spaces and line ends that web pages, chats and other systems put in place of plain ones. */
const ODD_SPACES = /[\u0085\u00a0\u2000-\u200b\u2028\u2029\u202f\u3000\ufeff]/g;

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, Label>> = {
  PropertyNameExpected: "files.jsonKey",
  ColonExpected: "files.jsonColon",
  CommaExpected: "files.jsonComma",
  CloseBraceExpected: "files.jsonBracket",
  CloseBracketExpected: "files.jsonBracket",
  EndOfFileExpected: "files.jsonEnd",
  UnexpectedEndOfComment: "files.jsonCommentEnd",
  UnexpectedEndOfString: "files.jsonQuote",
  InvalidUnicode: "files.jsonEscape",
  InvalidEscapeCharacter: "files.jsonEscape",
  InvalidCharacter: "files.jsonEscape",
};

/** A list or an object whose closing bracket is still to come. */
interface Open {
  items: unknown[];
  keys: { key: string; line: number }[];
}

export function parseLoose(written: string): unknown {
  const text = withPlainSpaces(written);
  const open: Open[] = [{ items: [], keys: [] }];
  const add = (value: unknown): void => void open.at(-1)!.items.push(value);
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push({ items: [], keys: [] }) > LIMITS.nesting + 1) throw refusalOn(line, tooDeep());
  };
  visit(text, {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectProperty: (key, _offset, _length, line) => void open.at(-1)!.keys.push({ key, line }),
    onObjectEnd: () => add(fieldsOf(open.pop()!)),
    onArrayEnd: () => add(open.pop()!.items),
    onLiteralValue: add,
    onError(code, offset, length, line): never {
      const isOpenText = printParseErrorCode(code) === "UnexpectedEndOfString";
      if (offset + (isOpenText ? length : 0) >= text.length) {
        throw refusalOn(line, message("files.jsonCutOff"));
      }
      const found = shown(text.slice(offset, offset + length).replace(/^"|"$/g, ""));
      const allowed = message(EXPECTED[printParseErrorCode(code)] ?? "files.jsonValue");
      throw refusalOn(line, message("files.expected", { found, allowed }));
    },
  }, OPTIONS);
  return open[0].items[0];
}

/** Adds the line of the field that a refusal names, or of the nearest field that holds it. */
export function withLine(refusal: Refusal, text: string): Refusal {
  const steps = stepsOf(refusal.path).map(fold);
  let nearest = { depth: 0, line: 0 };
  const leadsThere = (line: number, path: (string | number)[]): boolean => {
    if (!path.every((step, depth) => fold(String(step)) === steps[depth])) return false;
    if (path.length > nearest.depth) nearest = { depth: path.length, line };
    return true;
  };
  visit(withPlainSpaces(text), {
    onObjectBegin: (_offset, _length, line, _column, path) => leadsThere(line, path()),
    onArrayBegin: (_offset, _length, line, _column, path) => leadsThere(line, path()),
    onLiteralValue: (_value, _offset, _length, line, _column, path) => leadsThere(line, path()),
  }, OPTIONS);
  const onOneLine = !text.trim().includes("\n");
  if (nearest.depth === 0 || onOneLine) return refusal;
  return refusalOn(nearest.line, refusal.reason, refusal.path);
}

function refusalOn(lineIndex: number, reason: Message, path = ""): Refusal {
  return new Refusal(message("files.onLine", { line: String(lineIndex + 1), reason }), path);
}

function fieldsOf({ keys, items }: Open): Fields {
  const fields = new Map<string, unknown>();
  keys.forEach(({ key, line }, index) => {
    if (fields.has(key) && toJson(fields.get(key)) !== toJson(items[index])) {
      const [first, second] = [shown(fields.get(key)), shown(items[index])];
      throw refusalOn(line, message("files.keyTwice", { key: shown(key), first, second }));
    }
    fields.set(key, items[index]);
  });
  return Object.fromEntries(fields);
}

/** Replaces odd spaces between values, and leaves those inside strings alone. */
function withPlainSpaces(text: string): string {
  if (text.search(ODD_SPACES) < 0) return text;
  const scanner = createScanner(text);
  let plain = "";
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    plain += token.startsWith('"') ? token : token.replace(ODD_SPACES, " ");
  }
  return plain;
}
