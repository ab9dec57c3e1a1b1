/** What levels were before a save or a deletion. */
import type { Published, ShelfName } from "../../../game/library/community/community.ts";
import type { LevelEntry, Revision } from "../../../game/library/library.ts";
import { noSuchRevision } from "../../../game/library/library_error.ts";
import { contentsOf, EXTENSION } from "../level_files.ts";
import { describe, type Held, subjectOf } from "../shelves.ts";
import { all, type Database, first } from "../sql/sql.ts";
import { fileAt } from "./files.ts";

/** The readable ones among the deleted levels: all, or those that these keys open. Latest first. */
export async function trashEntries(
  database: Database,
  shelf: ShelfName,
  keyHashOf?: (id: string) => string | undefined,
): Promise<LevelEntry[]> {
  const deleted = await database.read(all<{ id: string; hash: string | null }>(
    `SELECT id, hash FROM (
       SELECT left(name, -${EXTENSION.length}) AS id, modified FROM files
       WHERE shelf = ? AND deleted = 1 AND fault IS NULL
     ) AS deleted LEFT JOIN edit_keys ON level = ? || id COLLATE "default" AND suspended = 0
     ORDER BY modified DESC`,
    ...[shelf, subjectOf({ shelf, id: "" })],
  ));
  const entries: LevelEntry[] = [];
  for (const { id, hash } of deleted) {
    if (keyHashOf && keyHashOf(id) !== hash) continue;
    const file = await database.read(fileAt({ shelf, id }, "trash"));
    const contents = file && await contentsOf(shelf, file.bytes);
    if (!contents || "fault" in contents) continue;
    entries.push((await describe({ shelf, id }, contents.held, new Date(file.modified))).entry);
  }
  return entries;
}

/** The readable revisions, latest first. */
export async function listRevisions(database: Database, item: Published): Promise<Revision[]> {
  const rows = await database.read(all<Omit<Revision, "title">>(
    `SELECT left(name, -${EXTENSION.length}) AS revision, modified FROM revisions
     WHERE shelf = ? AND id = ? AND name ~ '^[0-9]+[.]json$' ORDER BY length(name) DESC, name DESC`,
    ...[item.shelf, item.id],
  ));
  const revisions: Revision[] = [];
  for (const { revision, modified } of rows) {
    const held = await readKept(database, item, revision);
    if (held) revisions.push({ revision, title: held.title, modified });
  }
  return revisions;
}

export async function readRevision(
  database: Database,
  item: Published,
  revision: string,
): Promise<Held> {
  const held = await readKept(database, item, revision);
  if (!held) throw noSuchRevision();
  return held;
}

async function readKept(
  database: Database,
  { shelf, id }: Published,
  revision: string,
): Promise<Held | undefined> {
  const row = await database.read(first<{ bytes: Uint8Array }>(
    "SELECT bytes FROM revisions WHERE shelf = ? AND id = ? AND name = ?",
    ...[shelf, id, revision + EXTENSION],
  ));
  const contents = row && await contentsOf(shelf, row.bytes);
  return contents && "held" in contents ? contents.held : undefined;
}
