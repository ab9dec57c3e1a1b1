/**
 * SQL that runs on SQLite and PostgreSQL alike. A piece of work is a generator that yields its
 * statements, so SQLite can run it in one go, and nothing slow can be awaited in a transaction.
 *
 * To stay within both dialects: `?` for values, column names in lower case, 0 and 1 for booleans
 * (compared with `=`), ISO 8601 for dates, `ON CONFLICT` for upserts, and `RETURNING` to learn
 * what a statement changed.
 *
 * Calls often pass their values as `...[a, b]`, which keeps them on one line under the statement.
 */

export type Value = string | number | null;

export interface Statement {
  text: string;
  values: Value[];
}

/** Each statement that it yields is answered with that statement's rows. */
export type Work<T> = Generator<Statement, T, unknown[]>;

export interface Database {
  /** For work that changes nothing. Its statements may each see a later state than the last. */
  read<T>(work: Work<T>): Promise<T>;
  /** One transaction, undone if the work throws. Those with the same `subject` take turns. */
  write<T>(subject: string, work: Work<T>): Promise<T>;
}

export function* all<Row>(text: string, ...values: Value[]): Work<Row[]> {
  return (yield { text, values }) as Row[];
}

export function* first<Row>(text: string, ...values: Value[]): Work<Row | undefined> {
  return (yield* all<Row>(text, ...values))[0];
}

export function* run(text: string, ...values: Value[]): Work<void> {
  yield { text, values };
}

/** `row` has a key for each column. Its keys go into the statement, so they are never a user's. */
export function* insert(table: string, row: Record<string, Value>): Work<void> {
  const columns = Object.keys(row);
  const marks = columns.map(() => "?");
  yield* run(`INSERT INTO ${table} (${columns}) VALUES (${marks})`, ...Object.values(row));
}
