/** What a valibot schema asks for, in the plain form that the reader walks. */
import type { GenericSchema } from "valibot";
import type { Spelling } from "../../core/fields.ts";
import type { Message } from "../../core/message.ts";

export type Keyword = string | number | boolean;

/** The parts of valibot's schemas, each present for some values of `type`. */
interface Parts {
  type: string;
  pipe?: (Parts & { requirement?: unknown; metadata?: object })[];
  wrapped: GenericSchema;
  default?: unknown;
  literal: Keyword;
  /** A picklist's keywords, or a variant's objects. */
  options: unknown[];
  /** The field that tells a variant's objects apart. */
  key: string;
  entries: Record<string, GenericSchema>;
  items: GenericSchema[];
  item: GenericSchema;
  /** What a record holds under each key. */
  value: GenericSchema;
}

export interface Shape extends Parts {
  /** Bounds on a number, or on the length of a text or a list. */
  min: number;
  max: number;
  whole: boolean;
  pattern?: RegExp;
  spelling?: Spelling["spelling"];
  alphabet?: string;
  /** Names the limit behind `max`. */
  limit?: Message;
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

/** The value that a field has when a file leaves it out. */
export function defaultOf(shape: Shape): unknown {
  return typeof shape.default === "function" ? shape.default() : shape.default;
}
