/** What levels were before a save or a deletion: plain level files in the hidden folder. */
import { join } from "node:path";
import type { Level } from "../../game/core/level.ts";
import type { LevelEntry, Revision } from "../../game/library/library.ts";
import { noSuchRevision } from "../../game/library/library_error.ts";
import { entryOf } from "../../game/library/listing.ts";
import { namesIn, writeSafely } from "../files.ts";
import { hiddenFolder } from "../hidden_folder.ts";
import { EXTENSION, isLevelId, readLevelFile, sight } from "./level_file.ts";

export function trashFolder(data: string): string {
  return join(hiddenFolder(data), "trash");
}

/** The ids of the deleted levels. */
export async function idsInTrash(data: string): Promise<string[]> {
  return await stemsIn(trashFolder(data));
}

/** The readable ones among some deleted levels, latest first. */
export async function trashEntries(data: string, ids: string[]): Promise<LevelEntry[]> {
  const entries: LevelEntry[] = [];
  for (const id of ids) {
    const found = await readKept(trashFolder(data), id);
    if (found) entries.push(await entryOf(id, found.level, found.modified));
  }
  return entries.sort((a, b) => b.modified.localeCompare(a.modified));
}

/** Copies the file at `path`, if there is one, to the level's next revision. */
export async function keepRevision(data: string, id: string, path: string): Promise<void> {
  const seen = sight(path);
  if (!seen) return;
  const folder = revisionsFolder(data, id);
  await Deno.mkdir(folder, { recursive: true });
  const [latest = 0] = await revisionNumbers(folder);
  const kept = join(folder, `${latest + 1}${EXTENSION}`);
  await writeSafely(kept, await Deno.readFile(path), seen.modified);
}

/** The readable revisions, latest first. */
export async function listRevisions(data: string, id: string): Promise<Revision[]> {
  const folder = revisionsFolder(data, id);
  const revisions: Revision[] = [];
  for (const revision of (await revisionNumbers(folder)).map(String)) {
    const found = await readKept(folder, revision);
    if (!found) continue;
    revisions.push({ revision, title: found.level.title, modified: found.modified.toISOString() });
  }
  return revisions;
}

export async function readRevision(data: string, id: string, revision: string): Promise<Level> {
  const found = await readKept(revisionsFolder(data, id), revision);
  if (!found) throw noSuchRevision();
  return found.level;
}

function revisionsFolder(data: string, id: string): string {
  return join(hiddenFolder(data), "revisions", id);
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
  const file = isLevelId(stem) ? await readLevelFile(join(folder, stem + EXTENSION)) : undefined;
  return file && "level" in file ? file : undefined;
}
