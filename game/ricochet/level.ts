/** How Ricochet's levels and moves are written down. */
import * as v from "valibot";
import { decimal, since, whole } from "../core/fields.ts";
import type { LevelFormat } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import { problems } from "./problems.ts";
import { ammoOf, ROUNDS } from "./things/ammo.ts";
import type { Field } from "./things/kind.ts";
import {
  fieldsOf,
  isLoose,
  kindOf,
  type Thing,
  THING_TYPES,
  type ThingType,
} from "./things/kinds.ts";
import { FULL_TURN, RICOCHET_LIMITS as LIMITS, type RicochetLevel } from "./things/things.ts";

export type { RicochetAction, RicochetLevel, Thing } from "./things/things.ts";

const coordinate = decimal(-LIMITS.reach, LIMITS.reach);

function fieldSchemaOf(field: Field): v.GenericSchema {
  if ("options" in field) return since(field.since, v.optional(v.picklist(field.options)));
  const number = ("whole" in field && field.whole ? whole : decimal)(field.min, field.max);
  if (typeof field.default === "number") return v.optional(number, field.default);
  const pair = v.tuple([number, number]);
  return "required" in field && field.required ? pair : v.optional(pair, field.default);
}

function schemaOf(type: ThingType): v.VariantOptions<"type">[number] {
  const fields = Object.entries(fieldsOf({ type })).map(([name, field]) =>
    [name, fieldSchemaOf(field)] as const
  );
  const centre = { x: coordinate, y: coordinate };
  const added = kindOf({ type }).since;
  const name = added ? since(added, v.literal(type)) : v.literal(type);
  return v.looseObject({ type: name, ...centre, ...Object.fromEntries(fields) });
}

export const THING = v.variant("type", THING_TYPES.map(schemaOf)) as v.GenericSchema<
  unknown,
  Thing
>;

const format: LevelFormat<RicochetLevel> = {
  fields: {
    size: v.optional(
      v.tuple([decimal(LIMITS.minRoom, LIMITS.width), decimal(LIMITS.minRoom, LIMITS.height)]),
      [32, 18],
    ),
    bullets: v.optional(whole(1, LIMITS.bullets), 5),
    ammo: since(
      2,
      v.optional(v.pipe(v.array(v.picklist(ROUNDS)), v.minLength(1), v.maxLength(LIMITS.bullets))),
    ),
    par: v.optional(whole(1, LIMITS.bullets), 1),
    bounces: v.optional(whole(1, LIMITS.bounces), 10),
    bulletSpeed: v.optional(decimal(LIMITS.minSpeed, LIMITS.maxSpeed), 45),
    bulletGravity: v.optional(v.boolean(), false),
    objects: v.pipe(v.array(THING), v.maxLength(LIMITS.objects)),
  },
  moves: {
    fire: { aim: whole(-FULL_TURN, FULL_TURN) },
    retry: {},
    hint: { do: since(2, v.literal("hint")) },
  },
  implied: (level) => ({ bullets: ammoOf(level).length }),
  hintsFromProof: true,
  validate({ objects }): void {
    const count = objects.filter(isLoose).length;
    if (count <= LIMITS.moving) return;
    const reason = message("ricochet.tooManyMoving", { count, limit: LIMITS.moving });
    throw new Refusal(reason, "objects");
  },
  problems,
};

export default format;
