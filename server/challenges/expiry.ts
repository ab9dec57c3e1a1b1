/** Deletes the challenges that nobody has used for a long time. */
import { report } from "../report.ts";
import { expiredCodes, remove } from "../storage/sql/challenges/challenges.ts";
import type { Database } from "../storage/sql/sql.ts";

const EVERY_MS = 6 * 3_600_000;

/** Now, and again from time to time until it is disposed of. */
export function keepExpiring(database: Database): Disposable {
  async function expire(): Promise<void> {
    for (const code of await database.read(expiredCodes())) {
      await database.write(code, remove(code));
    }
  }
  const tryTo = (): void => void expire().catch(report);
  const timer = setInterval(tryTo, EVERY_MS);
  tryTo();
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
