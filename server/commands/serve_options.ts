/** The words that the server is started with. */
import { parseArgs } from "node:util";
import type { PublicMode } from "../http/guards/public_mode.ts";
import { LOOPBACK } from "../http/lan_address.ts";
import { STORE_OPTIONS, type StoreName, storeNamed } from "./store_option.ts";

export const SERVE_HELP = `Linkshot: three puzzle games, a level editor and their server.

Usage: main.ts [OPTIONS]            serve the game at / and the editor at /editor/
       main.ts COMMAND [ARGUMENTS]  run a command; each has its own --help

Options:
  --port N          the port, or 0 for any free one (8000)
  --host ADDRESS    the address to listen on (127.0.0.1); any but loopback implies --public
  --data FOLDER     where saved levels and scores are kept (levels/custom)
  --database URL    keep them in PostgreSQL instead, which several servers can share, as in
                    postgres://user:password@host/database; or set LINKSHOT_DATABASE_URL.
                    Implies --public
  --public          serve other people: changing a level takes its edit key, or the token
                    in LINKSHOT_ADMIN_TOKEN
  --rate-limit N    in public mode, writes a minute from one address; 0 for no limit (60)
  --daily-limit MB  in public mode, what one address may store in a day; 0 for no limit (50)
  --storage-limit MB
                    in public mode, the size at which the store takes no more; 0 for no
                    limit (1024)
  --proxies N       how many reverse proxies in front append to X-Forwarded-For (0);
                    implies --public
  --score-budget S  seconds that checking one score may take (30)
  --log             print a line for each request
  --version         print the version
  --help            print this

Commands:
  check PATH...     check levels, packs and folders
  solve FILE        print winning replays
  replay FILE       re-run replays
  generate GAME     print new levels, each with its proof
  convert FILE      print anything that the editor can open as a level or pack
  export FILE       print one HTML file that plays a level or pack from disk
  backup FILE       write all that the server stores to one file
  restore FILE      fill an empty data folder or database from a backup`;

export interface ServeOptions {
  help: boolean;
  port: number;
  host: string;
  store: StoreName;
  log: boolean;
  scoreBudget: number;
  publicMode?: PublicMode;
}

/** Throws an error that says what is wrong with the call. */
export function readServeOptions(args: string[]): ServeOptions {
  const { values } = parseArgs({
    args,
    options: {
      "port": { type: "string", default: "8000" },
      "host": { type: "string", default: "127.0.0.1" },
      ...STORE_OPTIONS,
      "log": { type: "boolean", default: false },
      "public": { type: "boolean", default: false },
      "rate-limit": { type: "string", default: "60" },
      "daily-limit": { type: "string", default: "50" },
      "storage-limit": { type: "string", default: "1024" },
      "proxies": { type: "string", default: "0" },
      "score-budget": { type: "string", default: "30" },
      "help": { type: "boolean", short: "h", default: false },
    },
  });
  const { help, log } = values;
  const store = storeNamed(values);
  const host = values.host.replace(/^\[(.*)\]$/, "$1");
  if (!host) throw new Error("Expected a value for --host");
  const port = whole("port", values.port, 0, 65_535);
  const scoreBudget = whole("score-budget", values["score-budget"], 1, 3600);
  const limits = {
    writesPerMinute: whole("rate-limit", values["rate-limit"], 0, 1_000_000),
    dailyMegabytes: whole("daily-limit", values["daily-limit"], 0, 100_000_000),
    storageMegabytes: whole("storage-limit", values["storage-limit"], 0, 100_000_000),
  };
  const proxies = whole("proxies", values.proxies, 0, 10);
  const isPublic = values.public || proxies > 0 || "database" in store || !LOOPBACK.includes(host);
  const adminToken = Deno.env.get("LINKSHOT_ADMIN_TOKEN")?.trim();
  const publicMode = isPublic ? { ...limits, proxies, adminToken } : undefined;
  return { help, port, host, store, log, scoreBudget, publicMode };
}

function whole(option: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(
    `Expected a whole number from ${min} to ${max} for --${option}, found "${text}"`,
  );
}
