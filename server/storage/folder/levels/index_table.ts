/** The SQLite tables of what each file on a shelf holds. They can always be rebuilt. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import type { Message } from "../../../../game/core/message.ts";
import type { Counts, ShelfName } from "../../../../game/library/community/community.ts";
import type { LevelPage, ListQuery } from "../../../../game/library/library.ts";
import { VERSION } from "../../../version.ts";
import { BROKEN_SHOWN, EXTENSION } from "../../level_files.ts";
import type { Description } from "../../shelves.ts";
import { createListing, putListed, removeListed, setCounts } from "../../sql/listing.ts";
import { listingPage } from "../../sql/listing_page.ts";
import { checkHealth, inTransaction, openDatabase, schemaVersion } from "../database.ts";
import type { ShelfFolders } from "../paths.ts";
import { finish } from "../records_database.ts";

export type Row =
  & { file: string; stamp?: string; version: string }
  & ({ described: Description } | { fault: Message });

const SCHEMA = `
  CREATE TABLE files (file TEXT PRIMARY KEY, stamp TEXT, version TEXT NOT NULL, fault TEXT) STRICT;
  CREATE INDEX broken ON files (file) WHERE fault IS NOT NULL;
  ${createListing("")}
`;

/** Raise it when the same file would give another row, so that stored indexes are rebuilt. */
const INDEX_VERSION = 2;

/** Filters combine into more statements than are worth keeping. */
const STATEMENTS_KEPT = 200;

/** Opens the index on disk, or makes it anew; failing that, makes one in memory. */
export function openIndex({ shelf, index }: ShelfFolders): IndexTable {
  // Each release has its own file, since what is readable or winnable may change with it.
  const path = join(index, `index-${VERSION}.sqlite`);
  for (let tries = 0; tries < 2; tries++) {
    try {
      return new IndexTable(shelf, path);
    } catch {
      for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
    }
  }
  return new IndexTable(shelf);
}

export class IndexTable {
  readonly inMemory: boolean;
  #database: DatabaseSync;
  #statements = new Map<string, StatementSync>();

  constructor(readonly shelf: ShelfName, path?: string) {
    this.inMemory = !path;
    this.#database = openDatabase(path ?? ":memory:", prepare);
  }

  known(file: string): { stamp: string | null; version: string } | undefined {
    return this.#sql("SELECT stamp, version FROM files WHERE file = ?").get(file) as
      | { stamp: string | null; version: string }
      | undefined;
  }

  files(): string[] {
    return this.#sql("SELECT file FROM files").all().map(({ file }) => file as string);
  }

  put(row: Row, countsOf: (described: Description) => Counts): void {
    inTransaction(this.#database, () => {
      const fault = "fault" in row ? JSON.stringify(row.fault) : null;
      this.#sql("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?)")
        .run(row.file, row.stamp ?? null, row.version, fault);
      if ("fault" in row) return this.#unlist(row.file);
      finish(this, putListed(row.described));
      finish(this, setCounts(row.described, countsOf(row.described)));
    });
  }

  remove(file: string): void {
    inTransaction(this.#database, () => {
      this.#sql("DELETE FROM files WHERE file = ?").run(file);
      this.#unlist(file);
    });
  }

  page(query: ListQuery): LevelPage {
    const broken = this.all<{ file: string; fault: string }>(
      `SELECT file, fault FROM files WHERE fault IS NOT NULL ORDER BY file LIMIT ${BROKEN_SHOWN}`,
    );
    return {
      ...finish(this, listingPage(this.shelf, query)),
      broken: broken.map(({ file, fault }) => ({ file, reason: JSON.parse(fault) })),
    };
  }

  all<Found>(sql: string, ...values: SQLInputValue[]): Found[] {
    return this.#sql(sql).all(...values) as Found[];
  }

  close(): void {
    this.#database.close();
  }

  #unlist(file: string): void {
    if (!file.endsWith(EXTENSION)) return;
    finish(this, removeListed({ shelf: this.shelf, id: file.slice(0, -EXTENSION.length) }));
  }

  #sql(text: string): StatementSync {
    if (this.#statements.size > STATEMENTS_KEPT) this.#statements.clear();
    return this.#statements.getOrInsertComputed(text, () => this.#database.prepare(text));
  }
}

function prepare(database: DatabaseSync): void {
  // Under an exclusive lock, write-ahead logging needs no shared memory, which network shares lack.
  database.exec(`
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
  `);
  checkHealth(database);
  if (schemaVersion(database) !== INDEX_VERSION) {
    database.exec(`
      DROP TABLE IF EXISTS files; DROP TABLE IF EXISTS listing;
      ${SCHEMA} PRAGMA user_version = ${INDEX_VERSION};
    `);
  }
  // The server that was working on these verdicts has stopped.
  database.exec("UPDATE listing SET claimed = '' WHERE assessed = 0 AND claimed <> ''");
}
