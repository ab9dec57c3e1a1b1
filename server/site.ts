/** A built site, held in memory so that it outlives its folder, and compressed when asked for. */
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { filesUnder, writeSafely } from "./files.ts";

/** Best first. */
export const ENCODINGS = ["br", "gzip"] as const;
export type Encoding = typeof ENCODINGS[number];

export interface Site {
  folder: string;
  /** By path. A compressed copy has its encoding as a further extension. */
  files: Map<string, Uint8Array>;
  compressing: Map<string, Promise<Uint8Array>>;
}

/** Past this size, the best compression would keep the first visitor waiting for seconds. */
const QUICK_ABOVE_BYTES = 300_000;

export function loadSite(folder: string): Site {
  const paths = filesUnder(folder).filter((path) => !path.endsWith(".tmp"));
  const files = new Map(paths.map((path) => [path, Deno.readFileSync(join(folder, path))]));
  return { folder, files, compressing: new Map() };
}

export function isCompressible(path: string): boolean {
  return !/\.(png|woff2)$/.test(path);
}

export async function compress(bytes: Uint8Array, encoding: Encoding): Promise<Uint8Array> {
  if (encoding === "gzip") return await promisify(gzip)(bytes, { level: 9 });
  const quality = bytes.length > QUICK_ABOVE_BYTES ? 6 : constants.BROTLI_MAX_QUALITY;
  return await promisify(brotliCompress)(bytes, {
    params: { [constants.BROTLI_PARAM_QUALITY]: quality },
  });
}

/** Compresses a file once, and leaves the result in the site's folder for the next start. */
export async function compressed(
  site: Site,
  path: string,
  encoding: Encoding,
): Promise<Uint8Array> {
  const name = `${path}.${encoding}`;
  return site.files.get(name) ?? await site.compressing.getOrInsertComputed(name, async () => {
    const bytes = await compress(site.files.get(path)!, encoding);
    // The copy only saves time, and the folder may be read-only or gone.
    writeSafely(join(site.folder, name), bytes).catch(() => {});
    return bytes;
  });
}
