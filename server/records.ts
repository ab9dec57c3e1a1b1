import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { openDatabase } from "./database.ts";
import { hiddenFolder } from "./hidden_folder.ts";

const RECORDS_VERSION = 1;

const RECORDS_SCHEMA = `
  CREATE TABLE IF NOT EXISTS edit_keys (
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
  ) STRICT;
  CREATE INDEX IF NOT EXISTS scores_in_order ON scores (content, score DESC, id);
  PRAGMA user_version = ${RECORDS_VERSION};
`;

/** Opens what cannot be rebuilt from the level files: edit keys and scores. */
export function openRecords(data: string): DatabaseSync {
  const path = join(hiddenFolder(data), "records.sqlite");
  const database = openDatabase(path, "FULL");
  if (versionOf(database) > RECORDS_VERSION) {
    database.close();
    throw new Error(`${path} was written by a newer Linkshot`);
  }
  database.exec(RECORDS_SCHEMA);
  return database;
}

function versionOf(database: DatabaseSync): number {
  return database.prepare("PRAGMA user_version").get()!.user_version as number;
}
