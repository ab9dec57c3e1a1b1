/** The SQLite file of what cannot be rebuilt from the level files: edit keys, scores, receipts. */
import { rmSync } from "node:fs";
import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { message } from "../../../game/core/message.ts";
import { inEnglish } from "../../../game/level/english.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { report } from "../../report.ts";
import { CREATE_COMMON_TABLES } from "../sql/tables.ts";
import { checkHealth, inTransaction, openDatabase, schemaVersion } from "./database.ts";
import { recordsFile } from "./paths.ts";

/** Each takes the file from one version to the next. Add to the end, and change none. */
const MIGRATIONS = [
  `CREATE TABLE IF NOT EXISTS edit_keys (
     level TEXT PRIMARY KEY,
     hash TEXT NOT NULL,
     suspended INTEGER NOT NULL DEFAULT 0
   ) STRICT;
   CREATE TABLE IF NOT EXISTS scores (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     content TEXT NOT NULL,
     name TEXT NOT NULL,
     score INTEGER NOT NULL,
     duration INTEGER NOT NULL,
     date TEXT NOT NULL,
     proof TEXT NOT NULL
   ) STRICT;`,
  `ALTER TABLE scores ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
   DROP INDEX IF EXISTS scores_in_order;
   CREATE INDEX scores_in_order ON scores (content, score DESC, id, removed, name);
   CREATE TABLE receipts (
     keyHash TEXT PRIMARY KEY,
     bodyHash TEXT NOT NULL,
     made TEXT NOT NULL,
     date TEXT NOT NULL
   ) STRICT;
   CREATE INDEX receipts_by_date ON receipts (date);`,
  CREATE_COMMON_TABLES,
  "CREATE INDEX scores_by_time ON scores (content, duration, id, removed, name);",
];

export class Records implements Disposable {
  #path: string;
  #database: DatabaseSync;
  #inode: number | null;

  /** Makes the file, or brings it up to date. */
  constructor(data: string) {
    this.#path = recordsFile(data);
    this.#database = openDatabase(this.#path, prepare);
    // A crash of release 1 leaves its shared memory behind.
    rmSync(`${this.#path}-shm`, { force: true });
    this.#inode = Deno.statSync(this.#path).ino;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#database.prepare(sql).all(...values) as Row[];
  }

  /** Runs `work` as one transaction. */
  write<T>(work: () => T): T {
    // A file that was removed while open would go on taking writes, and lose them when closed.
    if (!this.#isInPlace()) {
      report(inEnglish(message("server.recordsGone")));
      throw new LibraryError("storage", message("server.recordsGone"));
    }
    return inTransaction(this.#database, work);
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #isInPlace(): boolean {
    try {
      const { ino, size } = Deno.statSync(this.#path);
      return ino === this.#inode && size > 0;
    } catch {
      return false;
    }
  }
}

/** Throws unless this release can read the file, and gives its version. */
export function checkRecords(database: DatabaseSync): number {
  const version = schemaVersion(database);
  if (version > MIGRATIONS.length) throw new Error("its records were written by a newer Linkshot");
  return version;
}

function prepare(database: DatabaseSync): void {
  // Write-ahead logging needs shared memory, which network shares lack. Release 1 used it, and a
  // file can be taken out of it without shared memory only while its lock is exclusive.
  database.exec("PRAGMA busy_timeout = 2000; PRAGMA locking_mode = EXCLUSIVE");
  const version = checkRecords(database);
  checkHealth(database);
  database.exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA");
  database.exec("PRAGMA locking_mode = NORMAL");
  inTransaction(database, () => {
    if (schemaVersion(database) === MIGRATIONS.length) return;
    database.exec(MIGRATIONS.slice(version).join("\n"));
    database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}
