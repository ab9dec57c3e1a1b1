/** Plain JSON data, and the paths that name a place in it, as in `objects[3].x`. */
import { LIMITS } from "../core/limits.ts";
import { type Message, message, Refusal } from "../core/message.ts";

export type Fields = Record<string, unknown>;

const SHOWN_CHARACTERS = 40;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A keyword without the differences that do not matter: case, width and spaces around it. */
export function fold(word: string): string {
  return word.normalize("NFKC").trim().toLowerCase();
}

/** A field's value, however its key is spelled. */
export function lookUp(fields: Fields, key: string): unknown {
  if (Object.hasOwn(fields, key)) return fields[key];
  const spelled = Object.keys(fields).find((other) => fold(other) === fold(key));
  return spelled === undefined ? undefined : fields[spelled];
}

export function pathTo(path: string, step: string | number): string {
  if (typeof step === "number") return `${path}[${step}]`;
  return path && step ? `${path}.${step}` : path || step;
}

export function stepsOf(path: string): string[] {
  return path.match(/[^.[\]]+/g) ?? [];
}

/** A refusal that names its field. */
export function refusalAt(path: string, reason: Message): Refusal {
  return new Refusal(path ? message("files.inField", { path, reason }) : reason, path);
}

export function tooDeep(): Message {
  return message("files.tooDeep", { max: LIMITS.nesting });
}

/** Refuses data that nests past the limit. */
export function checkNesting(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.nesting) throw new Refusal(tooDeep());
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    checkNesting(inner, depth + 1);
  }
}

/** The first `max` characters, never half of one. */
export function firstCharacters(text: string, max: number): string {
  return text.length <= max ? text : [...text.slice(0, max * 2)].slice(0, max).join("");
}

export function shortened(text: string): string {
  const start = firstCharacters(text, SHOWN_CHARACTERS);
  return start === text ? text : `${start}…`;
}

/** Spells out what could command a terminal or reorder a line, as JSON would. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escaped);
}

export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** JSON on one line, safe to print. */
export function toJson(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}

/** A value as a message quotes it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return toJson(shortened(value));
  return typeof value === "object" ? shortened(toJson(value)) : String(value);
}
