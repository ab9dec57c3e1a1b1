import { DatabaseSync } from "node:sqlite";

/** Opens a SQLite file and gets it ready with `prepare`. If that fails, it is closed again. */
export function openDatabase(
  path: string,
  prepare: (database: DatabaseSync) => void,
): DatabaseSync {
  const database = new DatabaseSync(path);
  try {
    prepare(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Runs `work` so that all of its changes are made, or none. */
export function inTransaction<T>(database: DatabaseSync, work: () => T): T {
  database.exec("BEGIN");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    if (database.isTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

export function schemaVersion(database: DatabaseSync): number {
  return database.prepare("PRAGMA user_version").get()!.user_version as number;
}

/** Reads every page, and fails as SQLite itself does on meeting a damaged one. */
export function checkHealth(database: DatabaseSync): void {
  const { quick_check: health } = database.prepare("PRAGMA quick_check(1)").get()!;
  if (health === "ok") return;
  throw Object.assign(new Error("database disk image is malformed"), { code: SQLITE_ERROR });
}

const SQLITE_ERROR = "ERR_SQLITE_ERROR";

/** Whether an error is SQLite's. Deno gives no result code, so `words` tells its kinds apart. */
export function isDatabaseError(error: unknown, words: RegExp = /^/): error is Error {
  return error instanceof Error && "code" in error && error.code === SQLITE_ERROR &&
    words.test(error.message);
}
