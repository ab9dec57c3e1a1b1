/** The keys that let authors change their levels on a public server. Only hashes are stored. */
import { first, insert, run, type Work } from "./sql.ts";

export function keepKey(level: string, hash: string): Work<void> {
  return insert("edit_keys", { level, hash });
}

export function* keyOpens(level: string, hash: string): Work<boolean> {
  const sql = "SELECT 1 FROM edit_keys WHERE level = ? AND hash = ? AND suspended = 0";
  return (yield* first(sql, level, hash)) !== undefined;
}

/** While a key is suspended, its author cannot bring back what the admin has removed. */
export function setSuspended(level: string, suspended: boolean): Work<void> {
  return run("UPDATE edit_keys SET suspended = ? WHERE level = ?", +suspended, level);
}

/** Nothing for a level without a key. */
export function* isSuspended(level: string): Work<boolean | undefined> {
  const sql = "SELECT suspended FROM edit_keys WHERE level = ?";
  const row = yield* first<{ suspended: number }>(sql, level);
  return row && row.suspended === 1;
}
