/** Reads the files that a command is given. */
import { basename, dirname, join } from "node:path";
import type { Level, Pack, Problem } from "../../game/core/level.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { message, Refusal } from "../../game/core/message.ts";
import { pathTo, refusalAt, unexpected } from "../../game/level/schema/data.ts";
import { loadFormat } from "../../game/level/games.ts";
import { openAnything } from "../../game/level/open.ts";
import type { Opened } from "../../game/level/opened.ts";
import { readLevel, readPackListing } from "../../game/level/read.ts";
import { readUpTo, tooLarge } from "../../game/level/text/size.ts";
import { pathToRead } from "./caller_path.ts";
import { complain } from "./command.ts";

/** The file of a shipped pack that lists the levels beside it. */
export const LISTING = "pack.json";

const TILED_FILE = /\.(tsx|tsj|tx|tj|json|xml)$/i;

/**
 * One level of a file, with the warnings about how it was written and its own problems.
 * Their paths start at the level, also inside a pack.
 */
export interface Entry {
  level: Level;
  problems: Problem[];
}

/** `-` is standard input. Gives nothing as soon as there is more than `maxBytes`. */
export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array | undefined> {
  try {
    const file = path === "-" ? Deno.stdin : await Deno.open(pathToRead(path));
    return await readUpTo(file.readable, maxBytes);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) throw new Refusal(message("imports.noSuchFile"));
    if (error instanceof Deno.errors.IsADirectory) throw new Refusal(message("imports.isFolder"));
    throw new Refusal(message("imports.cannotRead", { detail: (error as Error).message }));
  }
}

/**
 * Opens anything that the editor can, and gathers a shipped pack from the files that it lists.
 * What an import leaves out goes to standard error.
 */
export async function openPath(path: string): Promise<Opened> {
  const listing = await listingAt(path);
  if (!listing) {
    const readLinked = (linked: string): Promise<Uint8Array | undefined> =>
      readBeside(path, linked);
    const options = path === "-" ? {} : { fileName: path, readLinked };
    const opened = await openAnything(linesAsPack(await readFile(path)), options);
    for (const what of opened.imported?.leftOut ?? []) {
      complain(path, message("imports.leftOut", { what }));
    }
    return opened;
  }
  const pack: Pack = { ...listing.pack, levels: [] };
  const warnings = [...listing.warnings];
  for (const [index, file] of listing.files.entries()) {
    try {
      const read = await readLevel(await readFile(file));
      pack.levels.push(read.level);
      const inPack = (path: string): string => pathTo(pathTo("levels", index), path);
      warnings.push(
        ...read.warnings.map((warning) => ({ ...warning, path: inPack(warning.path) })),
      );
    } catch (error) {
      throw error instanceof Refusal ? refusalAt(basename(file), error.reason) : error;
    }
  }
  return { kind: "pack", pack, warnings };
}

/** Levels that come one a line, as `generate` prints them, are a pack. Other bytes are left alone. */
function linesAsPack(bytes: Uint8Array): Uint8Array {
  const lines = new TextDecoder().decode(bytes).trim().split(/\r?\n/);
  const isLevel = (line: string): boolean => /^\{"format":\d+,"game":.*\}$/s.test(line);
  if (lines.length < 2 || !lines.every(isLevel)) return bytes;
  return new TextEncoder().encode(`{"levels":[${lines.join(",\n")}]}`);
}

/** A shipped pack and the paths of its levels, or nothing if `path` is any other file. */
export async function listingAt(
  path: string,
): Promise<{ pack: Omit<Pack, "levels">; files: string[]; warnings: Problem[] } | undefined> {
  if (basename(path) !== LISTING) return undefined;
  const listing = await readPackListing(await readFile(path));
  const files = listing?.names.map((name, index) => {
    if (/^[^\\/]+$/.test(name)) return join(dirname(path), name);
    throw unexpected(name, message("imports.allowFileName"), pathTo("levels", index));
  });
  return listing && { ...listing, files: files! };
}

/** The levels in what was opened. Warnings about the file as a whole go with the first. */
export function entriesOf(opened: Opened): Promise<Entry[]> {
  const levels = opened.kind === "pack"
    ? opened.pack.levels
    : [opened.kind === "level" ? opened.level : opened.replay.level];
  const warnings = Map.groupBy(
    opened.warnings,
    ({ path }) => opened.kind === "pack" ? Number(/^levels\[(\d+)\]/.exec(path)?.[1] ?? 0) : 0,
  );
  return Promise.all(levels.map(async (level, index) => {
    const written = (warnings.get(index) ?? []).map((warning) => ({
      ...warning,
      path: warning.path.replace(/^(levels\[\d+\]|level)\./, ""),
    }));
    return { level, problems: [...written, ...(await loadFormat(level.game)).problems(level)] };
  }));
}

/**
 * A map's tileset or template, where the map says or else in the map's folder. A map may be a
 * stranger's, so it gets only ordinary files with the endings that Tiled gives, also after links.
 */
async function readBeside(map: string, linked: string): Promise<Uint8Array | undefined> {
  const steps = linked.split(/[\\/]/);
  for (const candidate of [steps, steps.slice(-1)]) {
    // `join` keeps an absolute or network path inside the map's folder.
    const path = await Deno.realPath(join(dirname(pathToRead(map)), ...candidate)).catch(() => "");
    if (TILED_FILE.test(path) && (await Deno.stat(path)).isFile) return readFile(path);
  }
}

async function readFile(path: string): Promise<Uint8Array> {
  const bytes = await readBytes(path, LIMITS.packBytes);
  if (!bytes) throw tooLarge("packBytes");
  return bytes;
}
