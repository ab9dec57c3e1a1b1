/** Everything in a data folder as a backup's items, and the way back. */
import { existsSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { SHELVES } from "../../../game/library/community/community.ts";
import { entriesIn, filesUnder, ifFound, moveSafely, writeSafely } from "../../files.ts";
import { type FileItem, type Item, NotEmpty, type RowItem } from "../backup_file.ts";
import { insertion, itemOf, ROW_TABLES } from "../sql/backup_rows.ts";
import { openDatabase } from "./database.ts";
import { isListed } from "./levels/level_file.ts";
import { lockFolder } from "./lock.ts";
import { hiddenFolder, recordsFile, type ShelfFolders, shelfFolders } from "./paths.ts";
import { checkRecords, Records } from "./records.ts";
import { finish } from "./records_database.ts";

/** A server's write waits while rows are read, so few are read at a time. */
const ROWS_AT_ONCE = 50;

/**
 * Reads a folder that a server may be changing, and changes nothing in it. A key is stored before
 * its level and a revision before the save that follows it, so they are read in the other order.
 */
export async function* itemsIn(data: string): AsyncGenerator<Item> {
  for (const shelf of SHELVES) yield* filesIn(shelfFolders(data, shelf));
  if (existsSync(recordsFile(data))) yield* rowsIn(recordsFile(data));
}

async function* filesIn(folders: ShelfFolders): AsyncGenerator<Item> {
  const { shelf, live, trash, revisions } = folders;
  // A level that moves to or from the trash meanwhile is in at least one of the three lists.
  for (const name of new Set([live, trash, live].flatMap(levelFilesIn))) {
    yield* await liveAndDeleted(folders, name);
  }
  for (const { name: level, isDirectory } of entriesIn(revisions)) {
    const folder = join(revisions, level);
    for (const name of isDirectory && !level.startsWith(".") ? levelFilesIn(folder) : []) {
      const file = await readFile(folder, name);
      if (file) yield { kind: "revision", shelf, level, ...file };
    }
  }
}

/** Fills an empty folder with all of the items or, if anything fails, with none. */
export async function fillFolder(data: string, items: AsyncIterable<Item>): Promise<void> {
  // Also before the lock, whose file would be a change to a folder that is then refused.
  await checkEmpty(data);
  using _lock = lockFolder(data);
  await checkEmpty(data);
  // Built aside as a data folder of its own, and moved in once it is whole.
  const aside = join(hiddenFolder(data), "restoring");
  const moved: string[] = [];
  try {
    rmSync(aside, { recursive: true, force: true });
    await build(aside, items);
    // SQLite would apply a log that is left from earlier records to the new ones.
    for (const end of ["-wal", "-shm", "-journal"]) {
      rmSync(recordsFile(data) + end, { force: true });
    }
    for (const path of filesUnder(aside)) {
      await Deno.mkdir(dirname(join(data, path)), { recursive: true });
      await moveSafely(join(aside, path), join(data, path));
      moved.push(join(data, path));
    }
  } catch (error) {
    for (const path of moved) rmSync(path);
    throw error;
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
}

/** Whether a server has used the folder, and yet its records are gone or hold nothing at all. */
export function hasLostRecords(data: string): boolean {
  const used = entriesIn(hiddenFolder(data)).some(({ name }) => name.startsWith("index-"));
  return used && !statSync(recordsFile(data), { throwIfNoEntry: false })?.size;
}

async function checkEmpty(data: string): Promise<void> {
  for await (const _ of itemsIn(data)) throw new NotEmpty();
}

function levelFilesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name).filter(isListed);
}

/** A level that moves between the two looks seems to be in both places or neither, so look again. */
async function liveAndDeleted(folders: ShelfFolders, name: string, tries = 5): Promise<Item[]> {
  const { shelf } = folders;
  const [live, deleted] = [await readFile(folders.live, name), await readFile(folders.trash, name)];
  if (!live === !deleted && tries > 1) return liveAndDeleted(folders, name, tries - 1);
  return [
    ...live ? [{ kind: "level" as const, shelf, ...live }] : [],
    ...deleted ? [{ kind: "deleted" as const, shelf, ...deleted }] : [],
  ];
}

async function readFile(
  folder: string,
  name: string,
): Promise<Pick<FileItem, "name" | "modified" | "base64"> | undefined> {
  const info = await ifFound(Deno.stat(join(folder, name)));
  const bytes = info?.isFile && await ifFound(Deno.readFile(join(folder, name)));
  if (!bytes) return undefined;
  return { name, modified: (info.mtime ?? new Date(0)).toISOString(), base64: bytes.toBase64() };
}

/** The rows of a records file of any version so far, which is left at that version. */
function* rowsIn(path: string): Generator<Item> {
  using database = openDatabase(path, (database) => {
    database.exec("PRAGMA busy_timeout = 30000");
    checkRecords(database);
  });
  for (const table of ROW_TABLES) {
    if (!database.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").get(table)) continue;
    const rowsAfter = database.prepare(
      `SELECT rowid AS place, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`,
    );
    for (let rows = rowsAfter.all(0); rows.length > 0; rows = rowsAfter.all(rows.at(-1)!.place)) {
      for (const { place: _, ...row } of rows) yield itemOf(table, row);
    }
  }
}

async function build(data: string, items: AsyncIterable<Item>): Promise<void> {
  await Deno.mkdir(hiddenFolder(data), { recursive: true });
  using records = new Records(data);
  const rows: RowItem[] = [];
  const insertRows = (): void =>
    records.write(() => rows.splice(0).forEach((row) => finish(records, insertion(row))));
  for await (const item of items) {
    if ("base64" in item) await writeFile(data, item);
    else if (rows.push(item) === ROWS_AT_ONCE) insertRows();
  }
  insertRows();
}

async function writeFile(data: string, item: FileItem): Promise<void> {
  const { live, trash, revisions } = shelfFolders(data, item.shelf);
  const folder = item.kind === "revision"
    ? join(revisions, item.level)
    : { level: live, deleted: trash }[item.kind];
  await Deno.mkdir(folder, { recursive: true });
  const modified = new Date(item.modified);
  await writeSafely(join(folder, item.name), Uint8Array.fromBase64(item.base64), { modified });
}
