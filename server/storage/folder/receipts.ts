/** What each idempotency key was used for. */
import { keyReused } from "../../../game/library/library_error.ts";
import { type Receipt, RECEIPT_DAYS } from "../storage.ts";
import type { Records } from "./records.ts";

/**
 * What an earlier request with the same key made, if that `stillExists`. Throws if the earlier
 * request had another body.
 */
export function madeBefore<Made>(
  records: Records,
  receipt: Receipt | undefined,
  stillExists: (made: Made) => boolean = () => true,
): Made | undefined {
  const row = receipt && records.get<{ bodyHash: string; made: string }>(
    "SELECT bodyHash, made FROM receipts WHERE keyHash = ? AND date > ?",
    receipt.keyHash,
    oldestKept(),
  );
  const made: Made | undefined = row && JSON.parse(row.made);
  if (!made || !stillExists(made)) return undefined;
  if (row!.bodyHash !== receipt!.bodyHash) throw keyReused();
  return made;
}

/** Call it in the transaction that records what was `made`. */
export function keepReceipt(records: Records, { keyHash, bodyHash }: Receipt, made: unknown): void {
  records.run("DELETE FROM receipts WHERE date <= ?", oldestKept());
  records.run(
    "INSERT OR REPLACE INTO receipts (keyHash, bodyHash, made, date) VALUES (?, ?, ?, ?)",
    keyHash,
    bodyHash,
    JSON.stringify(made),
    new Date().toISOString(),
  );
}

function oldestKept(): string {
  return new Date(Date.now() - RECEIPT_DAYS * 86_400_000).toISOString();
}
