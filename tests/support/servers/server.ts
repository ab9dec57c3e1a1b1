import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

export interface TestServer extends AsyncDisposable {
  /** Without a slash at the end. */
  url: string;
  /** Empty, if it has a database. */
  data: string;
  database?: string;
  /** What `call` sends it unless told otherwise. */
  headers?: Record<string, string>;
  /** All that it has printed. */
  output(): string;
  pid: number;
  /** Stops the server and keeps its data, so that another can start on it. */
  stop(signal?: Deno.Signal): Promise<void>;
}

export interface ServerOptions {
  /** By default a new folder, removed on disposal. */
  data?: string;
  /** A PostgreSQL address, to use in place of the folder. */
  database?: string;
  args?: string[];
  /** Deno's own. */
  flags?: string[];
  env?: Record<string, string>;
}

/** Starts the real server as a process of its own, on a free port unless `args` names one. */
export async function startServer(
  { data, database, args = [], flags = ["-A"], env }: ServerOptions = {},
): Promise<TestServer> {
  const folder = data ?? await Deno.makeTempDir({ prefix: "linkshot-" });
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const store = database ? ["--database", database] : ["--data", folder];
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", ...flags, "main.ts", ...port, ...store, ...args],
    cwd: ROOT,
    env,
    stdin: "null",
    stdout: "piped",
  }).spawn();
  const { url, drained, output } = await readAddress(child);
  let running = true;
  const ended = Promise.all([child.status.then(() => running = false), drained]);

  async function stop(signal: Deno.Signal = "SIGTERM"): Promise<void> {
    if (running) child.kill(signal);
    await ended;
  }

  return {
    url,
    data: folder,
    database,
    output,
    pid: child.pid,
    stop,
    async [Symbol.asyncDispose]() {
      await stop();
      if (!data) await Deno.remove(folder, { recursive: true });
    },
  };
}

/** Waits for a server to print its address, and goes on draining its output. */
export function readAddress(
  child: Deno.ChildProcess,
): Promise<{ url: string; drained: Promise<void>; output(): string }> {
  return new Promise((resolve, reject) => {
    const drained: Promise<void> = (async () => {
      let output = "";
      for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
        const url = (output += text).match(/(http:\/\/\S+:\d+)\D/)?.[1];
        if (url) queueMicrotask(() => resolve({ url, drained, output: () => output }));
      }
      reject(new Error(`The server ended without printing its address:\n${output}`));
    })();
  });
}
