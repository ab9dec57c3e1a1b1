/**
 * What a valibot schema asks for, in the plain form that the reader walks. Only this file reads the
 * inside of a schema, and deno.json pins valibot to the one version whose inside it knows.
 */
import type { GenericSchema } from "valibot";
import type { Marks, Spelling } from "../../core/fields.ts";
import type { Message } from "../../core/message.ts";
import type { FormatVersion } from "../../core/versions.ts";

export type Keyword = string | number | boolean;

/** The parts of valibot's schemas, each present for some values of `type`. */
interface Parts {
  type: string;
  pipe?: (Parts & { requirement?: unknown; metadata?: object })[];
  wrapped: GenericSchema;
  default?: unknown;
  literal: Keyword;
  /** A picklist's keywords, a variant's objects, or a union's text and object. */
  options: unknown[];
  /** The field that tells a variant's objects apart. */
  key: string;
  entries: Record<string, GenericSchema>;
  items: GenericSchema[];
  item: GenericSchema;
  /** What a record holds under each key. */
  value: GenericSchema;
}

export interface Shape extends Parts, Marks {
  /** Bounds on a number, or on the length of a text or a list. */
  min: number;
  max: number;
  whole: boolean;
  pattern?: RegExp;
  spelling?: Spelling["spelling"];
  /** Names the limit behind `max`. */
  limit?: Message;
  /** A text's own check. */
  fault?(text: string): Message | undefined;
}

const shapes = new WeakMap<GenericSchema, Shape>();

export function shapeOf(schema: GenericSchema): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    const parts = schema as unknown as Parts;
    shape = { ...parts, min: -Infinity, max: Infinity, whole: false };
    addChecks(shape, parts);
    shapes.set(schema, shape);
  }
  return shape;
}

function addChecks(shape: Shape, { pipe = [] }: Parts): void {
  for (const step of pipe) {
    addChecks(shape, step);
    if (/^(min_value|min_length|length)$/.test(step.type)) shape.min = step.requirement as number;
    if (/^(max_value|max_length|length)$/.test(step.type)) shape.max = step.requirement as number;
    if (step.type === "integer") shape.whole = true;
    if (step.type === "regex") shape.pattern = step.requirement as RegExp;
    if (step.type === "metadata") Object.assign(shape, step.metadata);
  }
}

/** The values that a picklist, a literal or a boolean allows. */
export function keywordsOf(shape: Shape): Keyword[] {
  if (shape.type === "boolean") return [true, false];
  return shape.type === "literal" ? [shape.literal] : shape.options as Keyword[];
}

/** The fields that a format knows. Only optional ones can be newer than the object that has them. */
export function fieldsIn(entries: Parts["entries"], format: number = Infinity): string[] {
  return Object.keys(entries).filter((key) => {
    const { type, since = 1 } = shapeOf(entries[key]);
    return type !== "optional" || since <= format;
  });
}

/** Whether a field that has been read holds what it would if the file left it out. */
export function isDefault(shape: Shape, value: unknown): boolean {
  return JSON.stringify(value) === JSON.stringify(defaultOf(shape));
}

/** What is marked as newer than format 1 in a value that has been read, each with its format. */
export function newerParts(shape: Shape, value: unknown): [unknown, FormatVersion][] {
  if (isDefault(shape, value)) return [];
  const { type } = shape.type === "optional" ? shapeOf(shape.wrapped) : shape;
  const holds = (part: string): boolean =>
    type === "picklist" ? String(value) === part : [value].flat().join("").includes(part);
  const parts = Object.entries(shape.valuesSince ?? {}).filter(([part]) => holds(part));
  return shape.since ? [[value, shape.since], ...parts] : parts;
}

/** The value that a field has when a file leaves it out. */
export function defaultOf(shape: Shape): unknown {
  return typeof shape.default === "function" ? shape.default() : shape.default;
}
