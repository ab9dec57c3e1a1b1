/** Keeps built sites in .cache/, each in a folder named after everything it was built from. */
import { join } from "node:path";
import { digest } from "../digest.ts";
import { filesUnder, ifFound, namesIn, writeFiles } from "../files.ts";
import { allPackFolders, ROOT } from "./project.ts";

const CACHE = join(ROOT, ".cache", "sites");
const SOURCE_FOLDERS = ["editor", "game", "server", "static"];
const SOURCE_FILES = ["deno.json", "deno.lock"];
const SITES_KEPT = 4;
/** A site used this lately may belong to a server that is still starting. */
const GRACE_MS = 60_000;

/** The folder of the site that the sources now give, built first if need be. */
export async function cachedSite(): Promise<string> {
  const folder = join(CACHE, await digestSources());
  if (await ifFound(Deno.stat(folder))) {
    // Marks it as lately used. A read-only checkout serves all the same.
    await Deno.utime(folder, new Date(), new Date()).catch(() => {});
    return folder;
  }
  const { buildSite } = await import("./site.ts");
  const site = await buildSite("server");
  const unfinished = `${folder}.${crypto.randomUUID()}`;
  await writeFiles(unfinished, site);
  try {
    await Deno.rename(unfinished, folder);
  } catch (error) {
    // Another server may have built the same site meanwhile.
    await Deno.remove(unfinished, { recursive: true });
    if (!await ifFound(Deno.stat(folder))) throw error;
  }
  await removeOldSites();
  return folder;
}

async function digestSources(): Promise<string> {
  const paths = [...SOURCE_FOLDERS, ...await allPackFolders()]
    .flatMap((folder) => filesUnder(join(ROOT, folder)).map((path) => `${folder}/${path}`));
  const parts = [...SOURCE_FILES, ...paths]
    .flatMap((path) => [`\0${path}\0`, Deno.readFileSync(join(ROOT, path))]);
  return digest(...parts).slice(0, 16);
}

async function removeOldSites(): Promise<void> {
  const sites = await Promise.all((await namesIn(CACHE)).map(async (name) => {
    const path = join(CACHE, name);
    return { path, used: (await ifFound(Deno.stat(path)))?.mtime?.getTime() ?? 0 };
  }));
  for (const { path, used } of sites.sort((a, b) => b.used - a.used).slice(SITES_KEPT)) {
    // Another server may be at the same folder; what is left goes after the next build.
    if (Date.now() - used > GRACE_MS) await Deno.remove(path, { recursive: true }).catch(() => {});
  }
}
