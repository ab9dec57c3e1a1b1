/** Runs the SQL that both stores share on a data folder's records. */
import type { Database, Work } from "../sql/sql.ts";
import { namingFaults } from "./faults.ts";
import type { Records } from "./records.ts";

export function databaseOver(records: Records): Database {
  return namingFaults<Database>({
    read: (work) => Promise.try(() => finish(records, work)),
    write: (_subject, work) => Promise.try(() => records.write(() => finish(records, work))),
  });
}

/** Runs work to its end at once, so nothing can come between its statements. */
export function finish<T>(records: Pick<Records, "all">, work: Work<T>): T {
  let step = work.next([]);
  while (!step.done) step = work.next(records.all(step.value.text, ...step.value.values));
  return step.value;
}
