/** What each idempotency key was used for. */
import { keyReused } from "../../../game/library/library_error.ts";
import { type Receipt, RECEIPT_DAYS } from "../storage.ts";
import { first, run, type Work } from "./sql.ts";

/**
 * What an earlier request with the same key made, if that `stillExists`. Throws if the earlier
 * request had another body.
 */
export function* madeBefore<Made>(
  receipt: Receipt | undefined,
  stillExists: (made: Made) => boolean = () => true,
): Work<Made | undefined> {
  const row = receipt && (yield* first<{ body: string; made: string }>(
    "SELECT bodyHash AS body, made FROM receipts WHERE keyHash = ? AND date > ?",
    ...[receipt.keyHash, oldestKept()],
  ));
  const made: Made | undefined = row && JSON.parse(row.made);
  if (!made || !stillExists(made)) return undefined;
  if (row!.body !== receipt!.bodyHash) throw keyReused();
  return made;
}

/** It belongs in the transaction that records what was `made`. */
export function keepReceipt({ keyHash, bodyHash }: Receipt, made: unknown): Work<void> {
  return run(
    `INSERT INTO receipts (keyHash, bodyHash, made, date) VALUES (?, ?, ?, ?)
     ON CONFLICT (keyHash) DO UPDATE
     SET bodyHash = excluded.bodyHash, made = excluded.made, date = excluded.date`,
    ...[keyHash, bodyHash, JSON.stringify(made), new Date().toISOString()],
  );
}

export function dropOldReceipts(): Work<void> {
  return run("DELETE FROM receipts WHERE date <= ?", oldestKept());
}

function oldestKept(): string {
  return new Date(Date.now() - RECEIPT_DAYS * 86_400_000).toISOString();
}
