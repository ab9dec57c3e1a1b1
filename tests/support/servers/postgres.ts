/** A real PostgreSQL for a test, on a free port in a temporary folder; or else PGlite. */
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import pg from "pg";
import { findProgram, freePort, startProgram } from "../programs.ts";
import { ROOT } from "./server.ts";

export const PASSWORD = "s3cret-word";
const DEBIANS = "/usr/lib/postgresql";
const isRoot = Deno.uid() === 0;

/** The folder of PostgreSQL's programs. LINKSHOT_PGLITE passes them over. */
export function postgresFolder(): string | undefined {
  if (Deno.env.get("LINKSHOT_PGLITE")) return undefined;
  const versions = existsSync(DEBIANS) ? readdirSync(DEBIANS).sort((a, b) => +b - +a) : [];
  const initdb = findProgram("initdb") ??
    versions.map((version) => join(DEBIANS, version, "bin/initdb")).find(existsSync);
  return initdb && dirname(initdb);
}

/** Installs Debian's PostgreSQL if there is none and that is possible, or says what is used instead. */
export async function ensurePostgres(): Promise<void> {
  if (!postgresFolder() && isRoot && findProgram("apt-get") && !Deno.env.get("LINKSHOT_PGLITE")) {
    console.log("Installing PostgreSQL…");
    for (const words of ["update -qq", "install -y -qq --no-install-recommends postgresql"]) {
      const env = { DEBIAN_FRONTEND: "noninteractive" };
      await new Deno.Command("apt-get", { args: words.split(" "), env, stderr: "inherit" })
        .output();
    }
  }
  if (postgresFolder()) return;
  if (Deno.env.get("LINKSHOT_ALL_TESTS")) throw new Error("Install PostgreSQL.");
  console.log(
    "There is no PostgreSQL, so the tests use PGlite, and skip those of several servers.",
  );
}

/** Declares a test that PGlite cannot stand in for, since it has only one session. */
export function testWithPostgres(name: string, fn: (t: Deno.TestContext) => Promise<void>): void {
  const ignore = !postgresFolder();
  Deno.test({
    name: ignore ? `${name} (needs PostgreSQL, which is not installed)` : name,
    ignore,
    fn,
  });
}

export interface Cluster extends Disposable {
  /** Makes an empty database, and gives its address. */
  newDatabase(): Promise<string>;
  /** Without a checkpoint, as in a crash. */
  stop(): Promise<void>;
  start(): Promise<void>;
}

/** `durable` keeps the syncs, which only a test of crashes or a benchmark needs. */
export async function startCluster({ durable = false } = {}): Promise<Cluster> {
  const folder = await Deno.makeTempDir({ prefix: "linkshot-postgres-" });
  // PostgreSQL refuses to run as root.
  const user = isRoot ? { uid: 65534, gid: 65534 } : {};
  if (isRoot) await Deno.chown(folder, 65534, 65534);
  const [data, passwordFile, port] = [join(folder, "data"), join(folder, "password"), freePort()];
  const command = (program: string, ...args: string[]) =>
    new Deno.Command(join(postgresFolder()!, program), {
      args: ["-D", data, ...args],
      cwd: folder,
      ...user,
    });
  async function run(program: string, ...args: string[]): Promise<void> {
    const { success, stderr } = await command(program, ...args).output();
    if (!success) throw new Error(`${program} failed: ${new TextDecoder().decode(stderr)}`);
  }
  await Deno.writeTextFile(passwordFile, PASSWORD, { mode: 0o644 });
  await run("initdb", ...["-U", "linkshot", "-A", "scram-sha-256", "--pwfile", passwordFile], ...[
    "-E",
    "UTF8",
    "--locale",
    "C",
    "--no-sync",
  ]);
  const settings =
    `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = ${durable}\n`;
  await Deno.writeTextFile(join(data, "postgresql.conf"), settings, { append: true });
  const start = () => run("pg_ctl", "-l", join(folder, "log"), "start");
  await start();
  const address = (name: string) => `postgres://linkshot:${PASSWORD}@127.0.0.1:${port}/${name}`;
  let count = 0;
  return {
    start,
    stop: () => run("pg_ctl", "-m", "immediate", "stop"),
    async newDatabase() {
      const name = `test_${++count}`;
      // Sorted as most real databases are, and not by bytes, so that a query that relies on either shows.
      const icu = "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'";
      await query(address("postgres"), `CREATE DATABASE ${name} ${icu}`)
        .catch(() => query(address("postgres"), `CREATE DATABASE ${name}`));
      return address(name);
    },
    [Symbol.dispose]() {
      command("pg_ctl", "-m", "immediate", "stop").outputSync();
      Deno.removeSync(folder, { recursive: true });
    },
  };
}

export async function query(url: string, sql: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  return await client.query(sql, values).then(({ rows }) => rows).finally(() => client.end());
}

let shared: Promise<Cluster> | undefined;

/** An empty database. Those of one test file are in one cluster, which stops when the file is done. */
export async function newDatabase(): Promise<{ url: string } & AsyncDisposable> {
  if (!postgresFolder()) return await startPglite();
  shared ??= startCluster().then((cluster) => {
    addEventListener("unload", () => cluster[Symbol.dispose]());
    return cluster;
  });
  return {
    url: await (await shared).newDatabase(),
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}

async function startPglite(): Promise<{ url: string } & AsyncDisposable> {
  const port = freePort();
  const args = ["run", "-A", "tests/support/servers/pglite_server.ts", `${port}`];
  const child = startProgram(Deno.execPath(), {
    args,
    cwd: ROOT,
    stdout: "piped",
    stderr: "inherit",
  });
  for await (const _ready of child.stdout) break;
  const url = `postgres://postgres:${PASSWORD}@127.0.0.1:${port}/postgres`;
  return { url, [Symbol.asyncDispose]: () => child[Symbol.asyncDispose]() };
}
