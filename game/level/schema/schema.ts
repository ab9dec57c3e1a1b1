/** The fields that all games share, joined with each game's own. */
import * as v from "valibot";
import { looks, seconds, since, whole } from "../../core/fields.ts";
import { LEVEL_DEFAULTS, type LevelFormat } from "../../core/level.ts";
import { LIMITS, MAX_TIME_LIMIT } from "../../core/limits.ts";
import { message } from "../../core/message.ts";
import { RANKS } from "../../core/rank.ts";
import { MAX_SEED } from "../../core/random.ts";
import { FORMATS, type FormatVersion } from "../../core/versions.ts";
import { GAME_NAMES, loadFormat } from "../games.ts";

/** In characters, not UTF-16 units: the reader and JSON Schema both count so. */
export const TEXT_LIMITS = { title: 80, author: 80, description: 1000, theme: 80 } as const;

/** One game's schemas. In `level`, the solution is still unread. */
export interface Schemas {
  format: LevelFormat;
  level: v.LooseObjectSchema<v.ObjectEntries, undefined>;
  proof: v.LooseObjectSchema<v.ObjectEntries, undefined>;
  replay: v.GenericSchema;
}

export const formatSchema: v.GenericSchema<FormatVersion> = v.picklist(FORMATS);

/** Keeps the key's place at the top. `readInFormat` gives it its value. */
const version = v.optional(formatSchema, LEVEL_DEFAULTS.format);

function text(field: keyof typeof TEXT_LIMITS): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(TEXT_LIMITS[field]));
}

const WORDING = {
  title: v.optional(text("title"), LEVEL_DEFAULTS.title),
  author: v.optional(text("author"), LEVEL_DEFAULTS.author),
  description: v.optional(text("description"), LEVEL_DEFAULTS.description),
  translations: v.optional(v.record(
    v.string(),
    v.looseObject({
      title: v.optional(text("title")),
      description: v.optional(text("description")),
    }),
  )),
};

/** What every level has beside its wording. */
export const COMMON_FIELDS = {
  theme: since(2, looks(v.optional(text("theme"), ""))),
  timeLimit: v.optional(seconds(MAX_TIME_LIMIT), LEVEL_DEFAULTS.timeLimit),
  lives: v.optional(whole(1, 99), LEVEL_DEFAULTS.lives),
  rank: since(2, v.optional(v.picklist(RANKS), "score")),
};

export const gameSchema: v.GenericSchema<string> = v.picklist(GAME_NAMES);

/** A pack, with its levels still unread. */
export const packSchema: v.GenericSchema = v.looseObject({
  format: version,
  ...WORDING,
  levels: v.pipe(
    v.array(v.unknown()),
    v.maxLength(LIMITS.packLevels),
    v.metadata({ limit: message("files.packLimit", { max: LIMITS.packLevels }) }),
  ),
});

const replayLimit = { limit: message("files.replayLimit", { max: LIMITS.replayMoves }) };
const playTime = v.pipe(whole(0, LIMITS.replayMs), v.metadata(replayLimit));
const built = new Map<string, Schemas>();

export async function loadSchemas(game: string): Promise<Schemas> {
  const schemas = built.get(game) ?? buildSchemas(game, await loadFormat(game));
  built.set(game, schemas);
  return schemas;
}

function buildSchemas(game: string, format: LevelFormat): Schemas {
  const moves = Object.entries({ ...format.moves, end: {} }).map(([name, fields]) =>
    v.looseObject({ t: playTime, do: v.literal(name), ...fields })
  );
  const play = {
    seed: v.optional(whole(0, MAX_SEED), 1),
    ...format.setup,
    moves: v.pipe(
      v.array(v.variant("do", moves)),
      v.maxLength(LIMITS.replayMoves),
      v.metadata(replayLimit),
    ),
    duration: v.optional(playTime),
  };
  return {
    format,
    level: v.looseObject({
      format: version,
      game: v.literal(game),
      ...WORDING,
      ...COMMON_FIELDS,
      ...format.fields,
      solution: v.optional(v.unknown()),
    }),
    proof: v.looseObject({ format: version, ...play }),
    replay: v.looseObject({ format: version, level: v.unknown(), ...play }),
  };
}
