/** Plain JSON data, and the paths that name a place in it, as in `objects[3].x`. */
import { LIMITS } from "../../core/limits.ts";
import { type Message, message, Refusal } from "../../core/message.ts";
import { shown } from "../text/quoting.ts";

export type Fields = Record<string, unknown>;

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

/** Refuses a value that is not what is `allowed`, and quotes it. */
export function unexpected(value: unknown, allowed: Message, path = ""): Refusal {
  return refusalAt(path, message("files.expected", { found: shown(value), allowed }));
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
