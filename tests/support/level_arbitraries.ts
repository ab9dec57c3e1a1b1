/** Random well-formed levels of every game, made from the games' own schemas. */
import * as fc from "fast-check";
import * as v from "valibot";
import type { Level } from "../../game/core/level.ts";
import { Refusal } from "../../game/core/message.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import { levelFrom } from "../../game/level/read.ts";
import { loadSchemas } from "../../game/level/schema/schema.ts";
import { keywordsOf, type Shape, shapeOf } from "../../game/level/schema/shape.ts";

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const PICTURE = `data:image/png;base64,${
  Deno.readFileSync(new URL("../fixtures/pictures/small.png", import.meta.url)).toBase64()
}`;
const unknownKey = fc.constantFrom(
  "__proto__",
  "constructor",
  "toString",
  "x-note",
  "7",
  "",
  "备注",
);
const unknownFields = fc.dictionary(unknownKey, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });

/** The fields of a level, some left to their defaults, with unknown keys at every depth. */
export async function levelFields(): Promise<fc.Arbitrary<unknown>> {
  const games = await Promise.all(GAME_NAMES.map(loadSchemas));
  return fc.oneof(
    ...games.map(({ level, proof }) =>
      fieldsFor({ ...level.entries, solution: v.optional(proof) })
    ),
  );
}

/** Reads generated fields, and skips the case where they do not fit together. */
export async function levelOrSkip(fields: unknown): Promise<Level> {
  try {
    return (await levelFrom(fields)).level;
  } catch (error) {
    // Only a game's own `validate`, which speaks from the game's own area, may turn these down;
    // or a `format` that is too old for them.
    const cause = error instanceof Refusal ? error.reason.params?.reason : undefined;
    fc.pre(
      typeof cause !== "object" ||
        (cause.key.startsWith("files.") && cause.key !== "files.valueNeedsFormat"),
    );
    throw error;
  }
}

function valueFor(schema: v.GenericSchema): fc.Arbitrary<unknown> {
  const shape = shapeOf(schema);
  const { min, max } = shape;
  switch (shape.type) {
    case "optional":
      return fc.option(valueFor(shape.wrapped), { nil: undefined, freq: 3 });
    case "number":
      return shape.whole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
    case "string":
      return textFor(shape);
    case "tuple":
      return fc.tuple(...shape.items.map(valueFor));
    case "array":
      return fc.array(valueFor(shape.item), { minLength: Math.max(0, shape.min), maxLength: 6 });
    case "record":
      return fc.dictionary(fc.oneof(fc.constant("zh"), unknownKey), valueFor(shape.value));
    case "variant":
    case "union":
      return fc.oneof(...(shape.options as v.GenericSchema[]).map(valueFor));
    case "loose_object":
      return fieldsFor(shape.entries);
    default:
      return fc.constantFrom(...keywordsOf(shape));
  }
}

function textFor({ pattern, min, max, fault }: Shape): fc.Arbitrary<string> {
  if (fault) return fc.constant(PICTURE);
  if (!pattern) {
    return fc.string({ unit: "binary", minLength: Math.max(min, 0), maxLength: Math.min(max, 80) });
  }
  const unit = fc.constantFrom(...ASCII.filter((character) => pattern.test(character)));
  return fc.string({ unit, maxLength: 8 });
}

function fieldsFor(entries: Shape["entries"]): fc.Arbitrary<unknown> {
  const known = Object.entries(entries).map(([key, schema]) => [key, valueFor(schema)] as const);
  return fc.tuple(fc.record(Object.fromEntries(known)), unknownFields)
    .map(([fields, unknown]) => ({ ...unknown, ...fields }));
}
