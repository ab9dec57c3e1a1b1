/** A database for the counts of `sql/quota.ts` that only this process needs. */
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { finish } from "./folder/records_database.ts";
import { dropOldUses, USES_TABLE } from "./sql/quota.ts";
import type { Database, Work } from "./sql/sql.ts";

const WRITES_BETWEEN_SWEEPS = 5000;

export function countsInMemory(): Database {
  const database = new DatabaseSync(":memory:");
  database.exec(`CREATE TABLE ${USES_TABLE}`);
  const statements = new Map<string, StatementSync>();
  const all = <Row>(sql: string, ...values: SQLInputValue[]): Row[] =>
    statements.getOrInsertComputed(sql, () => database.prepare(sql)).all(...values) as Row[];
  const read = <T>(work: Work<T>): Promise<T> => Promise.try(() => finish({ all }, work));
  let writes = 0;
  return {
    read,
    write(_subject, work) {
      if (++writes % WRITES_BETWEEN_SWEEPS === 0) finish({ all }, dropOldUses());
      return read(work);
    },
  };
}
