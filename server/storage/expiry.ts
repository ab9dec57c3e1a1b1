/** Deletes what is kept only for a time: unused challenges, receipts and counts. */
import { LibraryError } from "../../game/library/library_error.ts";
import { report } from "../report.ts";
import { expiredCodes, remove } from "./sql/challenges/challenges.ts";
import { dropOldUses } from "./sql/quota.ts";
import { dropOldReceipts } from "./sql/receipts.ts";
import type { Storage } from "./storage.ts";

const EVERY_MS = 300_000;

/** Now, and again from time to time until it is disposed of. */
export function keepExpiring({ database, counts }: Storage): AsyncDisposable {
  async function expire(): Promise<void> {
    await counts.write("expiry", dropOldUses());
    await database.write("expiry", dropOldReceipts());
    for (const code of await database.read(expiredCodes())) {
      await database.write(code, remove(code));
    }
  }
  let expiring = Promise.resolve();
  function tryToExpire(): void {
    expiring = expire().catch((error) => {
      // A store that is full or away has said so itself.
      if (!(error instanceof LibraryError)) report(error);
    });
  }
  const timer = setInterval(tryToExpire, EVERY_MS);
  tryToExpire();
  return {
    [Symbol.asyncDispose]() {
      clearInterval(timer);
      return expiring;
    },
  };
}
