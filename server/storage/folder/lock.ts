import { join } from "node:path";
import { openDatabase } from "./database.ts";
import { hiddenFolder } from "./paths.ts";

/**
 * Claims a data folder for this process, or fails as a locked database does. The claim is SQLite's
 * lock on an empty file: it works wherever the records do, and a crash cannot leave it behind.
 */
export function lockFolder(data: string): Disposable {
  Deno.mkdirSync(hiddenFolder(data), { recursive: true });
  const lock = openDatabase(join(hiddenFolder(data), "lock.sqlite"), (database) => {
    // The wait lets one win when two start at once.
    database.exec("PRAGMA busy_timeout = 250; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  });
  return { [Symbol.dispose]: () => lock.close() };
}
