/** Builds the pages, serves until it is told to stop, and stops cleanly. */
import type { Hono } from "hono";
import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { createApp } from "../http/app.ts";
import { shippedLevels } from "../levels/shipped.ts";
import { JUDGE_WORKER, siteFolder } from "../places.ts";
import { report } from "../report.ts";
import { Judges } from "../scores/judges.ts";
import { loadSite } from "../site.ts";
import { openStorage } from "../storage.ts";
import { readServeOptions, SERVE_HELP, type ServeOptions } from "./serve_options.ts";

/** How long requests under way get to finish. */
const SHUTDOWN_MS = 5000;

export default async function serve(args: string[]): Promise<number> {
  let options: ServeOptions;
  try {
    options = readServeOptions(args);
  } catch (error) {
    report(`${(error as Error).message} Try --help.`);
    return 2;
  }
  if (options.help) console.log(SERVE_HELP);
  else await serveUntilStopped(options);
  return 0;
}

async function serveUntilStopped(options: ServeOptions): Promise<void> {
  const site = loadSite(await siteFolder());
  // Only the bundler needed these.
  for (const name of ["run", "env"] as const) Deno.permissions.revokeSync({ name });

  const data = resolve(options.data);
  using storage = await openStorage(data, shippedLevels(site)).catch((error: Error) => {
    throw new Error(
      `Cannot write to the data folder ${data}: ${causeOf(error)}. Choose another with --data.`,
    );
  });
  const judges = new Judges(JUDGE_WORKER, options.scoreBudget);
  const stopRequested = stopSignal();
  const server = listen(
    createApp({ site, storage, judges, publicMode: options.publicMode }),
    options,
  );
  await stopRequested;
  await Promise.race([server.shutdown(), delay(SHUTDOWN_MS)]);
}

function listen(app: Hono, { host, port, publicMode }: ServeOptions): Deno.HttpServer {
  const shownHost = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  const onListen = ({ port }: Deno.NetAddr): void => {
    const address = `http://${shownHost.includes(":") ? `[${shownHost}]` : shownHost}:${port}/`;
    const mode = publicMode ? ` (public mode, listening on ${host})` : "";
    console.log(`Linkshot is at ${address}${mode}`);
  };
  try {
    return Deno.serve({ hostname: host, port, onListen }, app.fetch);
  } catch (error) {
    throw new Error(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${causeOf(error as Error)}.`,
    );
  }
}

function stopSignal(): Promise<void> {
  const signals: Deno.Signal[] = ["SIGINT", Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM"];
  return new Promise((resolve) => {
    for (const signal of signals) Deno.addSignalListener(signal, resolve);
  });
}

/** The system's words, without the error number and the call that Deno adds. */
function causeOf({ message }: Error): string {
  return message.replace(/ \(os error.*/s, "");
}
