/** The one reader of levels, packs and replays. Each function refuses by throwing a `Refusal`. */
import type { Level, Pack, Problem } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import type { Replay } from "../core/replay.ts";
import type { Proof } from "../core/moves.ts";
import { conform, type Reading, warn } from "./schema/conform.ts";
import { checkNesting, type Fields, isFields, lookUp, pathTo, refusalAt } from "./schema/data.ts";
import { readJson } from "./text/json.ts";
import { shown } from "./text/quoting.ts";
import { FORMAT, gameSchema, loadSchemas, packSchema, type Schemas } from "./schema/schema.ts";
import { checkSize, fits, tooLarge } from "./text/size.ts";
import { decodeText } from "./text/decode.ts";

/** `warnings` are about how the level was written; `LevelFormat.problems` judges what it holds. */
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
  const reading: Reading = { warnings: [] };
  return { level: await levelAt(json, "", reading), warnings: reading.warnings };
}

export async function packFrom(json: unknown): Promise<{ pack: Pack; warnings: Problem[] }> {
  checkNesting(json);
  const warnings: Problem[] = [];
  const pack = packAt(json, { warnings });
  for (const [index, entry] of (pack.levels as unknown[]).entries()) {
    const path = pathTo("levels", index);
    if (typeof entry === "string") {
      throw refusalAt(path, message("files.packOfNames", { name: shown(entry) }));
    }
    if (!fits(JSON.stringify(entry), "levelBytes")) {
      throw refusalAt(path, tooLarge("levelBytes").reason);
    }
    const own: Reading = { warnings: [] };
    pack.levels[index] = await levelAt(entry, path, own);
    warnings.push(...own.warnings);
  }
  return { pack, warnings };
}

export async function replayFrom(json: unknown, warnings: Problem[] = []): Promise<Replay> {
  checkNesting(json);
  const fields = documentAt(json, "", "replay");
  const level = await levelAt(lookUp(fields, "level"), "level", { warnings });
  const { replay } = await loadSchemas(level.game);
  return { ...conform(replay, fields, "", { warnings }) as Replay, level };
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
  if (!isFields(json)) {
    throw refusalAt(path, message("files.expected", { found: shown(json), allowed }));
  }
  const version = lookUp(json, "format");
  if (typeof version !== "object" && Number(version) > FORMAT) {
    const reason = message("files.newerFormat", { found: shown(version), known: FORMAT });
    throw refusalAt(pathTo(path, "format"), reason);
  }
  const kind = kindOf(json) ?? wanted;
  if (kind === wanted || (wanted === "level" && namesGame(json))) return json;
  throw refusalAt(path, message("files.expected", { found: message(`files.${kind}`), allowed }));
}

/** A pack whose levels are still unread. */
function packAt(json: unknown, reading: Reading): Pack {
  return conform(packSchema, documentAt(json, "", "pack"), "", reading) as Pack;
}

async function levelAt(json: unknown, path: string, reading: Reading): Promise<Level> {
  const fields = documentAt(json, path, "level");
  const game = conform(gameSchema, lookUp(fields, "game"), pathTo(path, "game"), reading);
  const schemas = await loadSchemas(game as string);
  const level = conform(schemas.level, fields, path, reading) as Level;
  if (level.solution !== undefined) {
    level.solution = proofAt(level.solution, pathTo(path, "solution"), schemas, reading);
    if (!level.solution) delete level.solution;
  }
  try {
    schemas.format.validate?.(level);
  } catch (error) {
    throw error instanceof Refusal ? refusalAt(pathTo(path, error.path), error.reason) : error;
  }
  return level;
}

/** A level is worth more than its solution, so one that cannot be read is only a warning. */
function proofAt(
  json: unknown,
  path: string,
  schemas: Schemas,
  reading: Reading,
): Proof | undefined {
  // A whole replay, as `solve` prints it, may stand in for a proof.
  const proof = isFields(json) ? { ...json, level: undefined } : json;
  try {
    return conform(schemas.proof, proof, path, reading) as Proof;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(reading, path, () => message("files.badSolution", { reason: error.reason }));
  }
}
