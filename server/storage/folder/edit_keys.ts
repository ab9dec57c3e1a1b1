/** The keys that let authors change their levels on a public server. Only hashes are stored. */
import type { Records } from "./records.ts";

/** Call it in a transaction. */
export function keepKey(records: Records, level: string, hash: string): void {
  records.run("INSERT INTO edit_keys (level, hash) VALUES (?, ?)", level, hash);
}

export function keyOpens(records: Records, level: string, hash: string): boolean {
  const sql = "SELECT 1 FROM edit_keys WHERE level = ? AND hash = ? AND NOT suspended";
  return records.get(sql, level, hash) !== undefined;
}

/**
 * While a key is suspended, its author cannot bring back what the admin has removed. Tells whether
 * that changed anything; if not, nothing is written, so it works on a full disk.
 */
export function setSuspended(records: Records, level: string, suspended: boolean): boolean {
  const where = "WHERE level = ?1 AND suspended != ?2";
  if (!records.get(`SELECT 1 FROM edit_keys ${where}`, level, +suspended)) return false;
  records.write(() =>
    records.run(`UPDATE edit_keys SET suspended = ?2 ${where}`, level, +suspended)
  );
  return true;
}
