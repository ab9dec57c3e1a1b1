import { randomBytes } from "node:crypto";
import type { DatabaseSync } from "node:sqlite";
import { digest } from "../digest.ts";

/** The keys that let authors change their levels on a public server. Only hashes are stored. */
export class EditKeys {
  constructor(readonly records: DatabaseSync) {}

  issue(level: string): string {
    const key = randomBytes(24).toString("base64url");
    this.records.prepare("INSERT INTO edit_keys (level, hash) VALUES (?, ?)")
      .run(level, digest(key));
    return key;
  }

  opens(level: string, key: string): boolean {
    return this.records.prepare(
      "SELECT 1 FROM edit_keys WHERE level = ? AND hash = ? AND NOT suspended",
    ).get(level, digest(key)) !== undefined;
  }

  /** While a key is suspended, its author cannot bring back what the admin has removed. */
  setSuspended(level: string, suspended: boolean): void {
    this.records.prepare("UPDATE edit_keys SET suspended = ? WHERE level = ?")
      .run(+suspended, level);
  }
}
