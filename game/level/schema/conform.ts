/**
 * Walks data beside its schema. The result has every value in its standard spelling, every default
 * filled in, and its keys in the schema's order with unknown ones after. A field that is newer than
 * format 1 is absent at its default, so that adding one changes no earlier file or score table.
 */
import type { GenericSchema } from "valibot";
import type { Problem } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import type { FormatVersion } from "../../core/versions.ts";
import { type Fields, isFields, lookUp, pathTo, refusalAt } from "./data.ts";
import { shortened, shown } from "../text/quoting.ts";
import { mismatch, strayCharacter, tooLong, unknownKey } from "./refusals.ts";
import {
  defaultOf,
  fieldsIn,
  isDefault,
  keywordsOf,
  newerParts,
  type Shape,
  shapeOf,
} from "./shape.ts";
import { runOfLetters, spelledKeyword, spelledLetters, spelledNumber } from "./spellings.ts";

export interface Reading {
  warnings: Problem[];
  /** Leaves unknown keys out, where they would otherwise be kept with a warning. */
  knownOnly?: boolean;
  /** Leaves out the fields that are marked as looks. */
  withoutLooks?: boolean;
  /** The format to read in; by default the newest. */
  format?: FormatVersion;
  /** Gains the format that brought each marked field or value that the data uses. */
  formatsUsed?: Set<FormatVersion>;
  /** What rows are padded to, where that is not the longest of them. */
  rowWidth?: number;
}

const MAX_WARNINGS = 50;

export function conform(
  schema: GenericSchema,
  value: unknown,
  path: string,
  reading: Reading,
): unknown {
  const shape = shapeOf(schema);
  const result = conformShape(shape, value, path, reading);
  if (shape.since || shape.valuesSince) checkFormat(shape, result, path, reading);
  return result;
}

/** A value that is not a file's, as its schema wants it. Unknown keys are dropped unannounced. */
export function conformed<T>(schema: GenericSchema<unknown, T>, value: unknown, path = ""): T {
  return conform(schema, value, path, { warnings: [], knownOnly: true }) as T;
}

function conformShape(shape: Shape, value: unknown, path: string, reading: Reading): unknown {
  switch (shape.type) {
    case "optional": {
      const given = value ?? defaultOf(shape);
      return given === undefined ? undefined : conform(shape.wrapped, given, path, reading);
    }
    case "number":
      return conformNumber(shape, value, path);
    case "string":
      return conformText(shape, shape.pattern ? runOfLetters(value) : value, path);
    case "boolean":
    case "literal":
    case "picklist":
      return conformKeyword(shape, value, path);
    case "tuple":
      if (!Array.isArray(value) || value.length !== shape.items.length) break;
      return shape.items.map((item, at) => conform(item, value[at], pathTo(path, at), reading));
    case "array":
      if (!Array.isArray(value) || value.length < shape.min) break;
      if (value.length > shape.max) throw tooLong(path, value.length, shape);
      if (shape.spelling === "rows") return conformRows(shapeOf(shape.item), value, path, reading);
      return value.map((item, at) => conform(shape.item, item, pathTo(path, at), reading));
    case "record":
      if (!isFields(value)) break;
      return conformRecord(shape, value, path, reading);
    case "variant":
      if (!isFields(value)) break;
      return conformFields(chooseOption(shape, value, path), value, path, reading);
    case "loose_object":
      if (!isFields(value)) break;
      return conformFields(shape, value, path, reading);
    case "union": {
      // A text, or an object that says more. A bare number, such as a sum's answer, is its digits.
      const [text, object] = shape.options as GenericSchema[];
      if (isFields(value)) return conform(object, value, path, reading);
      return conform(text, Number.isFinite(value) ? String(value) : value, path, reading);
    }
    case "unknown":
      return value;
    default:
      throw new TypeError(`The reader cannot walk a schema of type ${shape.type}`);
  }
  throw mismatch(path, value, shape);
}

/** Adds a warning. `word` is not called once there are more than anyone would read. */
export function warn({ warnings }: Reading, path: string, word: () => Message): void {
  if (warnings.length < MAX_WARNINGS) warnings.push({ severity: "warning", path, message: word() });
  else if (warnings.length === MAX_WARNINGS) {
    warnings.push({ severity: "warning", path: "", message: message("files.moreWarnings") });
  }
}

/** Notes the formats that a value needs, and refuses one that is newer than the data's. */
function checkFormat(shape: Shape, value: unknown, path: string, reading: Reading): void {
  for (const [found, format] of newerParts(shape, value)) {
    if (format > (reading.format ?? format)) {
      throw refusalAt(path, message("files.valueNeedsFormat", { found: shown(found), format }));
    }
    reading.formatsUsed?.add(format);
  }
}

function conformNumber(shape: Shape, value: unknown, path: string): number {
  const number = spelledNumber(value, shape) ?? NaN;
  const isKind = shape.whole ? Number.isInteger(number) : Number.isFinite(number);
  if (!isKind || number < shape.min || number > shape.max) throw mismatch(path, value, shape);
  // JSON cannot write -0 back.
  return number + 0;
}

function conformKeyword(shape: Shape, value: unknown, path: string): unknown {
  const keyword = spelledKeyword(value, keywordsOf(shape));
  if (keyword === undefined) throw mismatch(path, value, shape);
  return keyword;
}

function conformText(shape: Shape, value: unknown, path: string): string {
  if (typeof value !== "string") throw mismatch(path, value, shape);
  const { pattern } = shape;
  const text = pattern ? spelledLetters(value, pattern) : value;
  const characters = text.length > shape.max ? [...text].length : text.length;
  if (characters > shape.max) throw tooLong(path, characters, shape);
  if (pattern && !pattern.test(text)) throw strayCharacter(path, text, shape);
  if (characters < shape.min) throw mismatch(path, value, shape);
  const fault = shape.fault?.(text);
  if (fault) throw refusalAt(path, fault);
  return text;
}

function conformRows(shape: Shape, values: unknown[], path: string, reading: Reading): string[] {
  // Spaces before some rows but not others might stand for empty cells, so those are refused.
  const indents = values.map((row) => typeof row === "string" ? row.search(/\S/) : 0);
  const indent = Math.max(0, Math.min(...indents));
  const rows = values.map((row, at) =>
    conformText(shape, typeof row === "string" ? row.slice(indent) : row, pathTo(path, at))
  );
  const width = reading.rowWidth ?? Math.max(0, ...rows.map((row) => row.length));
  const short = rows.flatMap((row, at) => row.length < width ? [at + 1] : []);
  if (short.length > 0) {
    const params = { count: short.length, rows: shortened(short.join(", ")), width };
    warn(reading, pathTo(path, short[0] - 1), () => message("files.shortRows", params));
  }
  return rows.map((row) => row.padEnd(width, "."));
}

function conformRecord(shape: Shape, fields: Fields, path: string, reading: Reading): Fields {
  const keys = Object.keys(fields).filter((key) => (fields[key] ?? null) !== null).sort();
  const valueAt = (key: string): unknown =>
    conform(shape.value, fields[key], pathTo(path, shortened(key)), reading);
  return Object.fromEntries(keys.map((key) => [key, valueAt(key)]));
}

/** The option of a variant that the data's tag, such as `type` or `do`, names. */
function chooseOption(variant: Shape, fields: Fields, path: string): Shape {
  const options = (variant.options as GenericSchema[]).map(shapeOf);
  const tagsOf = (option: Shape): unknown[] => keywordsOf(shapeOf(option.entries[variant.key]));
  const given = lookUp(fields, variant.key);
  const exact = options.find((option) => tagsOf(option).includes(given));
  if (exact) return exact;
  const tags = { ...variant, type: "picklist", options: options.flatMap(tagsOf) };
  const tag = conformKeyword(tags, given, pathTo(path, variant.key));
  return options.find((option) => tagsOf(option).includes(tag))!;
}

function conformFields({ entries }: Shape, fields: Fields, path: string, reading: Reading): Fields {
  const known = fieldsIn(entries, reading.format);
  const given = new Map<string, unknown>();
  const unknown: string[] = [];
  for (const [written, value] of Object.entries(fields)) {
    if (value === undefined || written === "$schema") continue;
    const key = spelledKeyword(written, known) as string | undefined;
    if (key === undefined) unknown.push(written);
    else if (given.has(key)) {
      const params = { key: shown(key), first: shown(given.get(key)), second: shown(value) };
      throw refusalAt(pathTo(path, key), message("files.keyTwice", params));
    } else given.set(key, value);
  }
  const result: [string, unknown][] = [];
  for (const key of known) {
    const shape = shapeOf(entries[key]);
    if (shape.looks && reading.withoutLooks) continue;
    const value = conform(entries[key], given.get(key), pathTo(path, key), reading);
    if (value !== undefined && !(shape.since && isDefault(shape, value))) result.push([key, value]);
    // A `size` says how wide the rows after it are.
    if (key === "size" && Array.isArray(value)) reading = { ...reading, rowWidth: value[0] };
  }
  for (const key of reading.knownOnly ? [] : unknown.sort()) {
    const at = pathTo(path, shortened(key));
    warn(reading, at, () => unknownKey(key, entries, known));
    result.push([key, keptData(fields[key], at)]);
  }
  // Unlike an assignment, this makes `__proto__` a key like any other.
  return Object.fromEntries(result);
}

/** A copy of what an unknown key holds, with its keys in order so that it is written one way. */
function keptData(value: unknown, path: string): unknown {
  if (Array.isArray(value)) return value.map((item) => keptData(item ?? null, path));
  if (isFields(value)) {
    const keys = Object.keys(value).filter((key) => value[key] !== undefined).sort();
    return Object.fromEntries(keys.map((key) => [key, keptData(value[key], path)]));
  }
  if (typeof value !== "number") return value;
  if (!Number.isFinite(value)) throw refusalAt(path, message("files.hugeNumber"));
  return value + 0;
}
