/** Runs one test against a data folder and against PostgreSQL. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { filesUnder } from "../../../server/files.ts";
import { bearer } from "./api.ts";
import { runDeno } from "../deno.ts";
import { newDatabase, query } from "./postgres.ts";
import { type ServerOptions, startServer, type TestServer } from "./server.ts";

export type Start = (options?: ServerOptions) => Promise<TestServer>;

export function testBothStores(
  name: string,
  test: (t: Deno.TestContext, start: Start) => Promise<void>,
): void {
  Deno.test(`${name}, in a folder`, (t) => test(t, startServer));
  Deno.test(`${name}, in PostgreSQL`, async (t) => {
    await using databases = new AsyncDisposableStack();
    await test(t, async (options = {}) => {
      const database = options.database ?? databases.use(await newDatabase()).url;
      if (options.args) return startServer({ ...options, database });
      // A database has no default mode, so its admin stands in for that mode's one person.
      const server = await startServer({ database, env: { LINKSHOT_ADMIN_TOKEN: "admin" } });
      return { ...server, headers: bearer("admin") };
    });
  });
}

/** The text of every file of a server's folder, or of every row of its database. */
export async function storedText({ data, database }: TestServer): Promise<string> {
  if (!database) {
    return filesUnder(data).map((path) => Deno.readTextFileSync(join(data, path))).join();
  }
  const tables = await query(
    database,
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
  );
  return JSON.stringify(
    await Array.fromAsync(tables, ({ tablename }) => query(database, `TABLE ${tablename}`)),
  );
}

/** The words that name a store on the command line. */
export function storeArgs({ data, database }: { data?: string; database?: string }): string[] {
  return database ? ["--database", database] : ["--data", data!];
}

/** Runs `backup` or `restore`, which must succeed. */
export async function runOnStore(command: string, file: string, store): Promise<string> {
  const { code, stdout, stderr } = await runDeno([
    "run",
    "-A",
    "main.ts",
    command,
    file,
    ...storeArgs(store),
  ]);
  assert.equal(code, 0, stderr);
  return stdout;
}
