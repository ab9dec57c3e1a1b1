/** The one reader of levels, packs and replays. Each function refuses by throwing a `Refusal`. */
import type { Level, Pack, Problem } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import type { Replay } from "../core/replay.ts";
import type { Proof } from "../core/moves.ts";
import { fieldsSince, type FormatVersion, highestFormat } from "../core/versions.ts";
import { entryFor } from "./games.ts";
import { conform, conformed, type Reading, warn } from "./schema/conform.ts";
import {
  checkNesting,
  type Fields,
  isFields,
  lookUp,
  pathTo,
  refusalAt,
  unexpected,
} from "./schema/data.ts";
import { readJson } from "./text/json.ts";
import { shown } from "./text/quoting.ts";
import { gameSchema, loadSchemas, packSchema, type Schemas } from "./schema/schema.ts";
import { spelledKeyword } from "./schema/spellings.ts";
import { readInFormat, refuseNewerFormat, statedFormat } from "./schema/versioned.ts";
import { THEMES } from "./themes.ts";
import { checkSize, fits, tooLarge } from "./text/size.ts";
import { decodeText } from "./text/decode.ts";

/** `warnings` are about how the level was written; `LevelFormat.problems` is about what it holds. */
export interface ReadLevel {
  level: Level;
  warnings: Problem[];
}

export interface PackListing {
  pack: Omit<Pack, "levels">;
  names: string[];
  warnings: Problem[];
}

export type Kind = "level" | "pack" | "replay";

export async function readLevel(input: Uint8Array | string): Promise<ReadLevel> {
  checkSize(input, "levelBytes");
  const decoded = decodeText(input);
  const { level, warnings } = await readJson(decoded.text, levelFrom);
  return { level, warnings: [...decoded.warnings, ...warnings] };
}

export async function readPack(input: Uint8Array): Promise<{ pack: Pack; warnings: Problem[] }> {
  checkSize(input, "packBytes");
  return await readJson(decodeText(input).text, packFrom);
}

export async function readReplay(input: Uint8Array | string): Promise<Replay> {
  checkSize(input, "levelBytes");
  return await readJson(decodeText(input).text, replayFrom);
}

/** A shipped pack's `pack.json`, which lists file names; or nothing if it holds the levels. */
export async function readPackListing(input: Uint8Array): Promise<PackListing | undefined> {
  return await readJson(decodeText(input).text, (json) => {
    const warnings: Problem[] = [];
    const { levels, ...pack } = packAt(json, { warnings });
    const names: unknown[] = levels;
    const isListing = names.length > 0 && names.every((name) => typeof name === "string");
    return isListing ? { pack, names, warnings } : undefined;
  });
}

export async function levelFrom(json: unknown): Promise<ReadLevel> {
  checkNesting(json);
  const warnings: Problem[] = [];
  return { level: await levelAt(json, "", warnings), warnings };
}

export async function packFrom(json: unknown): Promise<{ pack: Pack; warnings: Problem[] }> {
  checkNesting(json);
  const warnings: Problem[] = [];
  const pack = packAt(json, { warnings });
  const stated = statedFormat(json as Fields, "");
  for (const [index, entry] of (pack.levels as unknown[]).entries()) {
    const path = pathTo("levels", index);
    if (typeof entry === "string") {
      throw refusalAt(path, message("files.packOfNames", { name: shown(entry) }));
    }
    if (!fits(JSON.stringify(entry), "levelBytes")) {
      throw refusalAt(path, tooLarge("levelBytes").reason);
    }
    const own: Problem[] = [];
    pack.levels[index] = await levelAt(entry, path, own, stated);
    warnings.push(...own);
  }
  pack.format = highestFormat(pack.levels.map(({ format }) => format));
  return { pack, warnings };
}

export async function replayFrom(json: unknown, warnings: Problem[] = []): Promise<Replay> {
  checkNesting(json);
  const fields = documentAt(json, "", "replay");
  const stated = statedFormat(fields, "");
  const level = await levelAt(lookUp(fields, "level"), "level", warnings, stated);
  const { replay } = await loadSchemas(level.game);
  return readInFormat(stated && highestFormat([stated, level.format]), warnings, (reading) => {
    reading.formatsUsed.add(level.format);
    return { ...conform(replay, fields, "", reading) as Replay, level };
  });
}

/** What the data is. A stray `game` beside whole levels does not make a pack or replay a level. */
export function kindOf(fields: Fields): Kind | undefined {
  const [level, levels] = [lookUp(fields, "level"), lookUp(fields, "levels")];
  const held = Array.isArray(levels) ? levels[0] : level;
  if (namesGame(fields) && !namesGame(held)) return "level";
  if (Array.isArray(levels)) return "pack";
  return level === undefined ? undefined : "replay";
}

function namesGame(json: unknown): boolean {
  return isFields(json) && lookUp(json, "game") !== undefined;
}

/** Makes sure of what must be known before any field is read: the version and the kind. */
function documentAt(json: unknown, path: string, wanted: Kind): Fields {
  const allowed = message(`files.${wanted}`);
  if (json === undefined) throw refusalAt(path, message("files.missing", { allowed }));
  if (!isFields(json)) throw unexpected(json, allowed, path);
  refuseNewerFormat(json, path);
  const kind = kindOf(json) ?? wanted;
  if (kind === wanted || (wanted === "level" && namesGame(json))) return json;
  throw refusalAt(path, message("files.expected", { found: message(`files.${kind}`), allowed }));
}

/** A pack whose levels are still unread. */
function packAt(json: unknown, reading: Reading): Pack {
  return conform(packSchema, documentAt(json, "", "pack"), "", reading) as Pack;
}

/** A level that states no format has that of the pack or replay around it, if that states one. */
async function levelAt(
  json: unknown,
  path: string,
  warnings: Problem[],
  outerFormat?: FormatVersion,
): Promise<Level> {
  const fields = documentAt(json, path, "level");
  const game = conformed(gameSchema, lookUp(fields, "game"), pathTo(path, "game"));
  const schemas = await loadSchemas(game);
  return readInFormat(statedFormat(fields, path) ?? outerFormat, warnings, (reading) => {
    const level = conform(schemas.level, fields, path, reading) as Level;
    level.format = reading.format;
    for (const [key, value] of Object.entries(schemas.format.implied?.(level) ?? {})) {
      if ((lookUp(fields, key) ?? null) === null) Object.assign(level, { [key]: value });
    }
    spellTheme(level, pathTo(path, "theme"), reading);
    if (level.solution !== undefined) {
      level.solution = proofAt(level.solution, pathTo(path, "solution"), schemas, reading);
      if (level.solution) reading.formatsUsed.add(level.solution.format);
      else delete level.solution;
    }
    try {
      schemas.format.validate?.(level);
    } catch (error) {
      throw error instanceof Refusal ? refusalAt(pathTo(path, error.path), error.reason) : error;
    }
    return level;
  });
}

/** An unknown name is kept, because a later release may have that place. */
function spellTheme(level: Level, path: string, reading: Reading): void {
  const { theme } = fieldsSince(2, level, level);
  if (theme === undefined) return;
  const names = entryFor(THEMES, level.game);
  const name = spelledKeyword(theme, names) as string | undefined;
  if (name) level.theme = name;
  else {
    const params = { found: shown(theme), names: names.map(shown).join(", ") };
    warn(reading, path, () => message("files.unknownTheme", params));
  }
}

/** A solution that cannot be read is dropped with a warning, so that the level still opens. */
function proofAt(
  json: unknown,
  path: string,
  schemas: Schemas,
  reading: Reading,
): Proof | undefined {
  // A whole replay, as `solve` prints it, may stand in for a proof.
  const proof = isFields(json) ? { ...json, level: undefined } : json;
  try {
    return readInFormat(
      reading.format,
      reading.warnings,
      (own) => conform(schemas.proof, proof, path, own) as Proof,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(reading, path, () => message("files.badSolution", { reason: error.reason }));
  }
}
