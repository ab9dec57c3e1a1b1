/** What levels were before a save or a deletion: plain level files in the hidden folder. */
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Level } from "../../../../game/core/level.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import type { LevelEntry, Revision } from "../../../../game/library/library.ts";
import { noSuchRevision } from "../../../../game/library/library_error.ts";
import { entryOf } from "../../../../game/library/listing.ts";
import { namesIn, writeSafely } from "../../../files.ts";
import { revisionsFolder, trashFolder } from "../paths.ts";
import { EXTENSION, isLevelId, readLevelFile, statusOf } from "./level_file.ts";

/** The readable ones among the deleted levels that are `wanted`, latest first. */
export async function trashEntries(
  data: string,
  wanted: (id: string) => boolean,
): Promise<LevelEntry[]> {
  const entries: LevelEntry[] = [];
  for (const id of (await stemsIn(trashFolder(data))).filter(wanted)) {
    const found = await readKept(trashFolder(data), id);
    if (found) entries.push(await entryOf(id, found.level, found.modified));
  }
  return entries.sort((a, b) => b.modified.localeCompare(a.modified));
}

/** Copies the file at `path`, if there is one, to the level's next revision. */
export async function keepRevision(data: string, id: string, path: string): Promise<void> {
  const status = statusOf(path);
  if (!status) return;
  const folder = join(revisionsFolder(data), id);
  await Deno.mkdir(folder, { recursive: true });
  const [latest = 0] = await revisionNumbers(folder);
  const kept = join(folder, `${latest + 1}${EXTENSION}`);
  await writeSafely(kept, await Deno.readFile(path), { modified: status.modified });
}

/** The readable revisions, latest first. */
export async function listRevisions(data: string, id: string): Promise<Revision[]> {
  const folder = join(revisionsFolder(data), id);
  const revisions: Revision[] = [];
  for (const revision of (await revisionNumbers(folder)).map(String)) {
    const path = join(folder, revision + EXTENSION);
    const status = statusOf(path);
    if (!status || status.size > LIMITS.levelBytes) continue;
    const title = await writtenTitle(path) ?? (await readKept(folder, revision))?.level.title;
    if (title === undefined) continue;
    revisions.push({ revision, title, modified: status.modified.toISOString() });
  }
  return revisions;
}

export async function readRevision(data: string, id: string, revision: string): Promise<Level> {
  const found = await readKept(join(revisionsFolder(data), id), revision);
  if (!found) throw noSuchRevision();
  return found.level;
}

/** The title in a file that looks as the writer left it. The full reader takes far longer. */
async function writtenTitle(path: string): Promise<string | undefined> {
  try {
    const { format, title } = JSON.parse(await Deno.readTextFile(path));
    return format && typeof title === "string" ? title : undefined;
  } catch {
    return undefined;
  }
}

async function revisionNumbers(folder: string): Promise<number[]> {
  return (await stemsIn(folder)).map(Number).filter(Number.isInteger).sort((a, b) => b - a);
}

async function stemsIn(folder: string): Promise<string[]> {
  return (await namesIn(folder))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => name.slice(0, -EXTENSION.length));
}

async function readKept(
  folder: string,
  stem: string,
): Promise<{ level: Level; modified: Date } | undefined> {
  // Reading never waits for anything, so a long list would otherwise hold up other requests.
  await setImmediate();
  const file = isLevelId(stem) ? await readLevelFile(join(folder, stem + EXTENSION)) : undefined;
  return file && "level" in file ? file : undefined;
}
