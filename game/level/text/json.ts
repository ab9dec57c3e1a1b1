/** JSON as people write it. Strict JSON, the usual case, never loads the forgiving parser. */
import { LIMITS } from "../../core/limits.ts";
import { Refusal } from "../../core/message.ts";

/** Parses `text` for `read`. A refusal that names a field gains that field's line. */
export async function readJson<T>(
  text: string,
  read: (json: unknown) => T | Promise<T>,
): Promise<T> {
  const json = parseStrict(text) ?? (await import("./loose_json.ts")).parseLoose(text);
  try {
    return await read(json);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.path) throw error;
    throw (await import("./loose_json.ts")).withLine(error, text);
  }
}

/**
 * Whether the text sets out as JSON, so that a slip in it is an error and not another format.
 * A Markdown link does not.
 */
export function startsAsJson(text: string): boolean {
  return /^\s*(\{|\[(?![\p{L}\p{N}][^\n\]]*\]\()|\/[/*])/u.test(text);
}

/** Gives nothing unless `JSON.parse` loses nothing: it would let a repeated key win silently. */
function parseStrict(text: string): unknown {
  const keys = keysInText(text);
  if (keys === undefined) return undefined;
  try {
    const json: unknown = JSON.parse(text);
    return keysInData(json) === keys ? json : undefined;
  } catch {
    return undefined;
  }
}

/** Counts the colons outside strings, or gives nothing if the brackets nest too deep. */
function keysInText(text: string): number | undefined {
  let keys = 0;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === "\\");
    else if (character === ":") keys++;
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > LIMITS.nesting) return undefined;
  }
  return keys;
}

function keysInData(json: unknown): number {
  if (typeof json !== "object" || json === null) return 0;
  const values = Array.isArray(json) ? json : Object.values(json);
  let keys = values === json ? 0 : values.length;
  for (const value of values) keys += keysInData(value);
  return keys;
}
