/** What levels were before a save or a deletion: plain level files in the hidden folder. */
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { LIMITS } from "../../../../game/core/limits.ts";
import type { ShelfName } from "../../../../game/library/community/community.ts";
import type { LevelEntry, Revision } from "../../../../game/library/library.ts";
import { noSuchRevision } from "../../../../game/library/library_error.ts";
import { namesIn, writeSafely } from "../../../files.ts";
import { EXTENSION, isLevelId } from "../../level_files.ts";
import { describe, type Held, KINDS } from "../../shelves.ts";
import type { ShelfFolders } from "../paths.ts";
import { readLevelFile, statusOf } from "./level_file.ts";

/** The readable ones among the deleted levels that are `wanted`, latest first. */
export async function trashEntries(
  { shelf, trash }: ShelfFolders,
  wanted: (id: string) => boolean,
): Promise<LevelEntry[]> {
  const entries: LevelEntry[] = [];
  for (const id of (await stemsIn(trash)).filter(wanted)) {
    const found = await readKept(shelf, trash, id);
    if (found) entries.push((await describe({ shelf, id }, found.held, found.modified)).entry);
  }
  return entries.sort((a, b) => b.modified.localeCompare(a.modified));
}

/** Copies the file at `path`, if there is one, to the level's next revision. */
export async function keepRevision(
  { revisions }: ShelfFolders,
  id: string,
  path: string,
): Promise<void> {
  const status = statusOf(path);
  if (!status) return;
  const folder = join(revisions, id);
  await Deno.mkdir(folder, { recursive: true });
  const [latest = 0] = await revisionNumbers(folder);
  const kept = join(folder, `${latest + 1}${EXTENSION}`);
  await writeSafely(kept, await Deno.readFile(path), { modified: status.modified });
}

/** The readable revisions, latest first. */
export async function listRevisions(folders: ShelfFolders, id: string): Promise<Revision[]> {
  const { shelf } = folders;
  const folder = join(folders.revisions, id);
  const revisions: Revision[] = [];
  for (const revision of (await revisionNumbers(folder)).map(String)) {
    const path = join(folder, revision + EXTENSION);
    const status = statusOf(path);
    if (!status || status.size > LIMITS[KINDS[shelf].limit]) continue;
    const title = await writtenTitle(path) ?? (await readKept(shelf, folder, revision))?.held.title;
    if (title === undefined) continue;
    revisions.push({ revision, title, modified: status.modified.toISOString() });
  }
  return revisions;
}

export async function readRevision(
  { shelf, revisions }: ShelfFolders,
  id: string,
  revision: string,
): Promise<Held> {
  const found = await readKept(shelf, join(revisions, id), revision);
  if (!found) throw noSuchRevision();
  return found.held;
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
  shelf: ShelfName,
  folder: string,
  stem: string,
): Promise<{ held: Held; modified: Date } | undefined> {
  // Reading never waits for anything, so a long list would otherwise hold up other requests.
  await setImmediate();
  const file = isLevelId(stem)
    ? await readLevelFile(shelf, join(folder, stem + EXTENSION))
    : undefined;
  return file && "held" in file ? file : undefined;
}
