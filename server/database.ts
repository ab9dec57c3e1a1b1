import { DatabaseSync } from "node:sqlite";

export function openDatabase(path: string, synchronous: "FULL" | "NORMAL"): DatabaseSync {
  const database = new DatabaseSync(path);
  try {
    database.exec(`
      PRAGMA busy_timeout = 5000;
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = ${synchronous};
    `);
    return database;
  } catch (error) {
    database.close();
    throw new Error(`${path} cannot be read (${(error as Error).message})`);
  }
}
