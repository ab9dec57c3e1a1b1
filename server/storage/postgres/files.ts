/** The rows that stand for a data folder's files, and the listing that follows them. */
import { message } from "../../../game/core/message.ts";
import type { Published, ShelfName } from "../../../game/library/community/community.ts";
import { contentsOf, EXTENSION, idOf } from "../level_files.ts";
import { describe, type Description } from "../shelves.ts";
import { countsOf } from "../sql/feedback.ts";
import { findListed, putListed, setCounts } from "../sql/listing.ts";
import { first, run, type Work } from "../sql/sql.ts";
import type { Session } from "./connection.ts";

export type Place = "live" | "trash";

export interface FileRow {
  shelf: ShelfName;
  name: string;
  modified: string;
  version: string;
  bytes: Uint8Array;
}

const THE_FILE = "shelf = ? AND name = ? AND deleted = ?";

function keyOf({ shelf, id }: Published, place: Place): [string, string, number] {
  return [shelf, id + EXTENSION, +(place === "trash")];
}

export function fileAt(item: Published, place: Place): Work<FileRow | undefined> {
  return first(`SELECT * FROM files WHERE ${THE_FILE}`, ...keyOf(item, place));
}

export function* versionAt(item: Published, place: Place): Work<string | undefined> {
  const sql = `SELECT version FROM files WHERE ${THE_FILE}`;
  return (yield* first<{ version: string }>(sql, ...keyOf(item, place)))?.version;
}

/** Adds a file, or replaces the one that is there. */
export function putFile(
  { shelf, name, modified, version, bytes }: FileRow,
  place: Place,
): Work<void> {
  return run(
    `INSERT INTO files (shelf, name, deleted, modified, version, bytes)
     VALUES (?, ?, ?, ?, ?, decode(?, 'base64'))
     ON CONFLICT (shelf, name, deleted) DO UPDATE
     SET modified = excluded.modified, version = excluded.version, bytes = excluded.bytes, fault = NULL`,
    ...[shelf, name, +(place === "trash"), modified, version, bytes.toBase64()],
  );
}

/** To the other place, which must be free. */
export function moveFile(item: Published, from: Place, modified: string): Work<void> {
  const sql = `UPDATE files SET deleted = 1 - deleted, modified = ? WHERE ${THE_FILE}`;
  return run(sql, modified, ...keyOf(item, from));
}

export function dropFile(item: Published, place: Place): Work<void> {
  return run(`DELETE FROM files WHERE ${THE_FILE}`, ...keyOf(item, place));
}

/** Copies a file, if there is one, to its level's next revision. */
export function keepRevision(item: Published, place: Place): Work<void> {
  return run(
    `INSERT INTO revisions (shelf, id, name, modified, bytes)
     SELECT shelf, ?, (
       SELECT coalesce(max(CAST(substring(name FROM '^([0-9]{1,15})[.]json$') AS BIGINT)), 0) + 1
       FROM revisions WHERE shelf = ? AND id = ?
     ) || '${EXTENSION}', modified, bytes
     FROM files WHERE ${THE_FILE}`,
    ...[item.id, item.shelf, item.id, ...keyOf(item, place)],
  );
}

export function* list(described: Description): Work<void> {
  yield* putListed(described);
  yield* setCounts(described, yield* countsOf(described, described.content));
}

/** Copies a level's plays and likes to its row of the listing. */
export function* recount(item: Published): Work<void> {
  const listed = yield* findListed(item);
  if (listed) yield* setCounts(item, yield* countsOf(item, listed.content));
}

/** Reads every file: marks those that are broken, and lists the live ones among the others. */
export async function listAll(session: Session, isShipped: (id: string) => boolean): Promise<void> {
  await session.script("DELETE FROM listing");
  for await (const file of session.rows<FileRow & { deleted: number }>("SELECT * FROM files")) {
    const { shelf, name, deleted } = file;
    const id = idOf(name, (id) => shelf === "levels" && isShipped(id));
    const contents = id
      ? await contentsOf(shelf, file.bytes)
      : { fault: message("server.badFileName") };
    const fault = "fault" in contents ? JSON.stringify(contents.fault) : null;
    const mark = `UPDATE files SET fault = ? WHERE ${THE_FILE} AND fault IS DISTINCT FROM ?`;
    await session.run(run(mark, fault, shelf, name, deleted, fault));
    if (!id || deleted || "fault" in contents) continue;
    await session.run(list(await describe({ shelf, id }, contents.held, new Date(file.modified))));
  }
  await session.script("ANALYZE listing");
}
