/** A pool of connections to PostgreSQL, which runs the SQL of `sql/`. */
import pg from "pg";
import { message } from "../../../game/core/message.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { report } from "../../report.ts";
import type { Database, Statement, Work } from "../sql/sql.ts";
import { turnTaker } from "../turns.ts";
import { causeInDatabase, isAway, isDiskFull } from "./faults.ts";

const POOL_SIZE = 10;
/** A row can be 16 MB. */
const ROWS_AT_ONCE = 16;
/** After this long without an answer, the database is taken to be away. */
const CONNECT_PATIENCE_MS = 5000;
const QUERY_PATIENCE_MS = 20_000;

export interface Connection extends Database, AsyncDisposable {
  settings: pg.ClientConfig;
  /**
   * One transaction that may take long and wait for other things, as a migration or a backup does.
   * `opening` is its first statement. Errors come as the driver gives them.
   */
  session<T>(opening: string, work: (session: Session) => Promise<T>): Promise<T>;
}

export interface Session {
  run<T>(work: Work<T>): Promise<T>;
  /** A query's rows, fetched a few at a time. */
  rows<Row>(query: string): AsyncGenerator<Row>;
  /** Several statements without values. */
  script(text: string): Promise<void>;
}

export function connect(url: string): Connection {
  const settings: pg.ClientConfig = {
    connectionString: url,
    application_name: "linkshot",
    connectionTimeoutMillis: CONNECT_PATIENCE_MS,
    keepAlive: true,
    types: { getTypeParser: parserFor },
  };
  const pool = new pg.Pool({
    max: POOL_SIZE,
    // Waiting for a busy pool may take longer than connecting may.
    connectionTimeoutMillis: QUERY_PATIENCE_MS,
    Client: class extends pg.Client {
      constructor() {
        super({ ...settings, query_timeout: QUERY_PATIENCE_MS });
      }
    },
  });
  const inTurn = turnTaker();
  // A connection that breaks fails its query, if it has one, and the pool then drops it.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  let wasAway = false;

  async function withClient<T>(use: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    let client: pg.PoolClient | undefined;
    try {
      const result = await use(client = await pool.connect());
      client.release();
      if (wasAway) report("The database answers again.");
      wasAway = false;
      return result;
    } catch (error) {
      const away = !client || isAway(error);
      client?.release(away);
      if (isDiskFull(error)) throw new LibraryError("storage", message("server.diskFull"));
      if (!away) throw error;
      if (!wasAway) report(`The database does not answer: ${causeInDatabase(error)}`);
      wasAway = true;
      throw new LibraryError("busy", message("server.databaseAway"));
    }
  }

  return {
    settings,
    read: (work) => withClient((client) => finish(client, work)),
    // Writes take turns here first, so that those that wait for one lock do not fill the pool.
    write: (subject, work) =>
      inTurn(
        subject,
        () =>
          withClient((client) =>
            inTransaction(client, lockOn(subject), () => finish(client, work))
          ),
      ),
    async session(opening, work) {
      const client = new pg.Client(settings).on("error", () => {});
      try {
        await client.connect();
        return await inTransaction(client, opening, () =>
          work({
            run: (step) => finish(client, step),
            rows: (query) => rowsOf(client, query),
            script: async (text) => void await client.query(text),
          }));
      } finally {
        await client.end();
      }
    },
    [Symbol.asyncDispose]: () => pool.end(),
  };
}

/** Opens a transaction that waits for any other on the subject, whichever server runs it. */
function lockOn(subject: string): string {
  const text = pg.escapeLiteral(storable(subject));
  return `BEGIN; SELECT pg_advisory_xact_lock(hashtextextended(${text}, 0))`;
}

async function inTransaction<T>(
  client: pg.ClientBase,
  opening: string,
  work: () => Promise<T>,
): Promise<T> {
  try {
    await client.query(opening);
    const result = await work();
    await client.query("COMMIT");
    return result;
  } catch (error) {
    if (!isAway(error)) await client.query("ROLLBACK");
    throw error;
  }
}

async function finish<T>(client: pg.ClientBase, work: Work<T>): Promise<T> {
  let step = work.next([]);
  while (!step.done) step = work.next((await client.query(queryOf(step.value))).rows);
  return step.value;
}

async function* rowsOf<Row>(client: pg.ClientBase, query: string): AsyncGenerator<Row> {
  await client.query(`DECLARE each_row NO SCROLL CURSOR FOR ${query}`);
  const next = async (): Promise<Row[]> =>
    (await client.query(`FETCH ${ROWS_AT_ONCE} each_row`)).rows;
  for (let rows = await next(); rows.length > 0; rows = await next()) yield* rows;
  await client.query("CLOSE each_row");
}

/** PostgreSQL numbers its placeholders. */
function queryOf({ text, values }: Statement): pg.QueryConfig {
  let count = 0;
  return {
    text: text.replaceAll("?", () => `$${++count}`),
    values: values.map((value) => typeof value === "string" ? storable(value) : value),
  };
}

/** PostgreSQL's text cannot hold the character 0. */
function storable(text: string): string {
  return text.replaceAll("\0", "\ufffd");
}

/** The driver gives counts and sums as text, in case they are too large. Ours never are. */
const parserFor =
  ((type: number): unknown =>
    [pg.types.builtins.INT8, pg.types.builtins.NUMERIC].includes(type)
      ? Number
      : pg.types.getTypeParser(type)) as typeof pg.types.getTypeParser;
