/** Everything in a PostgreSQL database as a backup's items, and the way back. */
import { type FileItem, type Item, NotEmpty } from "../backup_file.ts";
import { insertion, itemOf, ROW_TABLES } from "../sql/backup_rows.ts";
import { first, run, type Work } from "../sql/sql.ts";
import { versionOf } from "../storage.ts";
import { connect, type Session } from "./connection.ts";
import { type FileRow, putFile } from "./files.ts";
import { ALONE, migrate, schemaVersion } from "./schema.ts";

const ALL_TABLES = ["files", "revisions", ...ROW_TABLES];
/** PostgreSQL folds a name that is not quoted into lower case. */
const RECEIPT = 'keyHash AS "keyHash", bodyHash AS "bodyHash", made, date';

/** Hands `use` all that the database held at one moment, while servers go on changing it. */
export async function readDatabase(
  url: string,
  use: (items: AsyncIterable<Item>) => Promise<void>,
): Promise<void> {
  await using database = connect(url);
  await database.session("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", async (session) => {
    // It would replace a good backup with an empty one.
    if (await schemaVersion(session) === 0) throw new Error("no Linkshot server has used it");
    await use(itemsIn(session));
  });
}

/** Fills an empty database with all of the items or, if anything fails, with none. */
export async function fillDatabase(url: string, items: AsyncIterable<Item>): Promise<void> {
  await using database = connect(url);
  await database.session(ALONE, async (session) => {
    await migrate(session);
    for (const table of ALL_TABLES) {
      if (await session.run(first(`SELECT 1 FROM ${table} LIMIT 1`))) throw new NotEmpty();
    }
    // A server that is running would not list what is restored.
    const others = `SELECT 1 FROM pg_stat_activity
      WHERE datname = current_database() AND application_name = 'linkshot' AND pid <> pg_backend_pid()`;
    if (await session.run(first(others))) throw new Error("a Linkshot server is running on it");
    for await (const item of items) {
      await session.run("base64" in item ? addFile(item) : insertion(item));
    }
    await session.script(`
      SELECT setval(pg_get_serial_sequence('scores', 'id'), max(id)) FROM scores;
      UPDATE linkshot SET listed_by = '';
      ANALYZE ${ALL_TABLES}`);
  });
}

async function* itemsIn({ rows }: Session): AsyncGenerator<Item> {
  const fileOf = ({ shelf, name, modified, bytes }: FileRow): Omit<FileItem, "kind"> => ({
    shelf,
    name,
    modified,
    base64: bytes.toBase64(),
  });
  for await (const row of rows<FileRow & { deleted: number }>("SELECT * FROM files")) {
    yield { kind: row.deleted ? "deleted" : "level", ...fileOf(row) };
  }
  for await (const row of rows<FileRow & { id: string }>("SELECT * FROM revisions")) {
    yield { kind: "revision", level: row.id, ...fileOf(row) };
  }
  for (const table of ROW_TABLES) {
    const sql = `SELECT ${table === "receipts" ? RECEIPT : "*"} FROM ${table}`;
    for await (const row of rows<object>(sql)) yield itemOf(table, row);
  }
}

function addFile(item: FileItem): Work<void> {
  const { shelf, name, base64 } = item;
  const modified = new Date(item.modified).toISOString();
  if (item.kind === "revision") {
    const sql =
      "INSERT INTO revisions (shelf, id, name, modified, bytes) VALUES (?, ?, ?, ?, decode(?, 'base64'))";
    return run(sql, shelf, item.level, name, modified, base64);
  }
  const bytes = Uint8Array.fromBase64(base64);
  const file = { shelf, name, modified, version: versionOf(bytes), bytes };
  return putFile(file, item.kind === "deleted" ? "trash" : "live");
}
