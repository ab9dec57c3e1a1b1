/** Builds the pages, serves until it is told to stop, and stops cleanly. */
import { Audience } from "../challenges/audience.ts";
import { ALL_WELL, WRONG_CALL } from "../exit_status.ts";
import { causeOf } from "../files.ts";
import { type App, createApp } from "../http/app.ts";
import { lanHost, siteAddress } from "../http/lan_address.ts";
import { listen, type Listener } from "../http/listen.ts";
import { logged } from "../http/request_log.ts";
import { shippedLevels } from "../http/shipped.ts";
import { SCORE_WORKER, siteFolder, VERDICT_WORKER } from "../places.ts";
import { report } from "../report.ts";
import { ScoreChecker } from "../scores/score_checker.ts";
import { loadSite } from "../site.ts";
import { keepExpiring } from "../storage/expiry.ts";
import { openFolder } from "../storage/folder/folder_storage.ts";
import type { Storage } from "../storage/storage.ts";
import { BackgroundVerdicts } from "../verdicts/background_verdicts.ts";
import { readServeOptions, SERVE_HELP, type ServeOptions } from "./serve_options.ts";
import type { StoreName } from "./store_option.ts";

export default async function serve(args: string[]): Promise<number> {
  let options: ServeOptions;
  try {
    options = readServeOptions(args);
  } catch (error) {
    report(`${(error as Error).message} (try --help)`);
    return WRONG_CALL;
  }
  if (options.help) console.log(SERVE_HELP);
  else await serveUntilStopped(options);
  return ALL_WELL;
}

async function serveUntilStopped(options: ServeOptions): Promise<void> {
  const site = loadSite(await siteFolder());
  // Only the bundler needed it.
  Deno.permissions.revokeSync({ name: "run" });

  const shipped = shippedLevels(site);
  await using storage = await openStore(options.store, (id) => shipped.has(id));
  using _verdicts = new BackgroundVerdicts(VERDICT_WORKER, storage);
  const checker = new ScoreChecker(SCORE_WORKER, options.scoreBudget);
  const audience = new Audience(storage.database, storage.notices);
  await using _expiry = keepExpiring(storage);
  const lanAddress = (): string | undefined => {
    const host = lanHost(options.host);
    return host && siteAddress(host, listener.port);
  };
  const { publicMode } = options;
  const app = createApp({ site, storage, shipped, checker, audience, lanAddress, publicMode });
  const stopRequested = stopSignal();
  const listener: Listener = listenOrExplain(options.log ? logged(app, console.log) : app, options);
  // The socket that is open goes on working, and no other can be opened. A database's driver needs
  // both permissions whenever it connects.
  for (const name of "data" in options.store ? ["net", "env"] as const : []) {
    Deno.permissions.revokeSync({ name });
  }
  console.log(greeting(options, listener.port));
  await stopRequested;
  audience.dismiss();
  await listener.stop();
}

async function openStore(store: StoreName, isShipped: (id: string) => boolean): Promise<Storage> {
  if ("data" in store) return openFolder(store.data, isShipped);
  const { openPostgres } = await import("../storage/postgres/postgres_storage.ts");
  return await openPostgres(store.database, isShipped);
}

function listenOrExplain(app: App, { host, port }: ServeOptions): Listener {
  try {
    return listen(app, host, port);
  } catch (error) {
    throw new Error(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${causeOf(error as Error)}.`,
    );
  }
}

function greeting({ host, publicMode }: ServeOptions, port: number): string {
  // A browser cannot open the address that stands for all of them.
  const name = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  const address = siteAddress(name, port);
  return `Linkshot is at ${address}${publicMode ? ` (public mode, listening on ${host})` : ""}`;
}

function stopSignal(): Promise<void> {
  const signals: Deno.Signal[] = ["SIGINT", Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM"];
  return new Promise((resolve) => {
    for (const signal of signals) Deno.addSignalListener(signal, resolve);
  });
}
