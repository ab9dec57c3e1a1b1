/** The SQLite table of what each file in the data folder holds. It can always be rebuilt. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync, StatementSync } from "node:sqlite";
import type { Message } from "../../../../game/core/message.ts";
import type { LevelEntry, LevelPage, ListQuery } from "../../../../game/library/library.ts";
import { fold, PAGE_SIZE, pageOf, readCursor } from "../../../../game/library/listing.ts";
import { checkHealth, openDatabase, schemaVersion } from "../database.ts";
import { hiddenFolder } from "../paths.ts";
import { VERSION } from "../../../version.ts";

export type Row =
  & { file: string; stamp?: string; version: string }
  & ({ entry: LevelEntry; search: string } | { fault: Message });

const BROKEN_SHOWN = 100;

const SCHEMA = `
  CREATE TABLE files (
    file TEXT PRIMARY KEY, stamp TEXT, version TEXT NOT NULL, fault TEXT,
    id TEXT, game TEXT, playable INTEGER, modified TEXT, search TEXT, entry TEXT
  ) STRICT;
  CREATE INDEX newest ON files (modified, id);
  CREATE INDEX newest_of_game ON files (game, modified, id);
  CREATE INDEX broken ON files (file) WHERE fault IS NOT NULL;
`;

/** Raise it when the same file would give another row, so that stored indexes are rebuilt. */
const INDEX_VERSION = 1;

/** Opens the index on disk, or makes it anew; failing that, makes one in memory. */
export function openIndex(data: string): IndexTable {
  // Each release has its own file, since what is readable or playable may change with it.
  const path = join(hiddenFolder(data), `index-${VERSION}.sqlite`);
  for (let tries = 0; tries < 2; tries++) {
    try {
      return new IndexTable(path);
    } catch {
      for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
    }
  }
  return new IndexTable();
}

export class IndexTable {
  readonly inMemory: boolean;
  #database: DatabaseSync;
  #statements = new Map<string, StatementSync>();

  constructor(path?: string) {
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

  put(row: Row): void {
    const { entry, search } = "entry" in row ? row : {};
    this.#sql("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)").run(
      row.file,
      row.stamp ?? null,
      row.version,
      "fault" in row ? JSON.stringify(row.fault) : null,
      ...entry
        ? [entry.id, entry.game, +entry.playable, entry.modified, search!, JSON.stringify(entry)]
        : Array(6).fill(null),
    );
  }

  remove(file: string): void {
    this.#sql("DELETE FROM files WHERE file = ?").run(file);
  }

  page({ game, q, limit = PAGE_SIZE, after, unfinished }: ListQuery): LevelPage {
    const tests: [string, ...string[]][] = [[unfinished ? "fault IS NULL" : "playable"]];
    if (game) tests.push(["game = ?", game]);
    if (q) tests.push(["instr(search, ?)", fold(q)]);
    if (after) {
      const { modified, id } = readCursor(after);
      tests.push(["(modified, id) < (?, ?)", modified, id]);
    }
    const entries = this.#sql(
      `SELECT entry FROM files WHERE ${tests.map(([test]) => test).join(" AND ")}
       ORDER BY modified DESC, id DESC LIMIT ?`,
    ).all(...tests.flatMap(([, ...values]) => values), limit + 1);
    const broken = this.#sql(
      `SELECT file, fault FROM files WHERE fault IS NOT NULL ORDER BY file LIMIT ${BROKEN_SHOWN}`,
    ).all() as { file: string; fault: string }[];
    return {
      ...pageOf(entries.map(({ entry }) => JSON.parse(entry as string)), limit),
      broken: broken.map(({ file, fault }) => ({ file, reason: JSON.parse(fault) })),
    };
  }

  close(): void {
    this.#database.close();
  }

  #sql(text: string): StatementSync {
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
  if (schemaVersion(database) === INDEX_VERSION) return;
  database.exec(`DROP TABLE IF EXISTS files; ${SCHEMA} PRAGMA user_version = ${INDEX_VERSION};`);
}
