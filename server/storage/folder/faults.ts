/** Puts a name to what is wrong with a data folder. */
import { type Message, message } from "../../../game/core/message.ts";
import { inEnglish } from "../../../game/level/english.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { causeOf } from "../../files.ts";
import { report } from "../../report.ts";
import { isDatabaseError } from "./database.ts";

const DAMAGE = /malformed|not a database|no such table|unsupported file format/;

/** The cause of an error, if it lies with the disk or the records and not with this program. */
function storageFault(error: unknown): Message | undefined {
  if (isDatabaseError(error, DAMAGE)) return message("server.recordsDamaged");
  if (isDatabaseError(error, /is locked/)) return message("server.recordsLocked");
  // Deno gives only some of the system's errors a code, but numbers them all in its words.
  const isSystems = error instanceof Error && /\(os error \d+\)/.test(error.message);
  if (!isSystems && !isDatabaseError(error, /is full|readonly|disk I\/O|unable to open/)) return;
  const isFull = /is full|no space|not enough space|quota/i.test(causeOf(error as Error));
  return message(isFull ? "server.diskFull" : "server.diskFailed");
}

/** The error for whoever named a folder that cannot be opened. */
export function unusableFolder(data: string, error: Error): Error {
  return new Error(
    isDatabaseError(error, /is locked/)
      ? `The data folder ${data} is already in use by another Linkshot server. Stop that one, or choose another folder with --data.`
      : `Cannot use the data folder ${data}: ${causeInFolder(error)}`,
  );
}

/** A sentence for the terminal. */
export function causeInFolder(error: Error): string {
  return isDatabaseError(error, DAMAGE)
    ? inEnglish(message("server.recordsDamaged"))
    : `${causeOf(error)}.`;
}

/** The same object, but its async methods fail with the code `storage` where that is the cause. */
export function namingFaults<T extends object>(store: T): T {
  const methods = Object.entries(store).map(([name, method]) => [
    name,
    (...args: unknown[]) => method(...args).catch(nameFault),
  ]);
  return Object.fromEntries(methods);
}

function nameFault(error: unknown): never {
  const reason = storageFault(error);
  if (!reason) throw error;
  report(error);
  throw new LibraryError("storage", reason);
}
