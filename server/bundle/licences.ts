/** Gathers the licence of every package that went into a bundle. */
import { join } from "node:path";
import { namesIn } from "../files.ts";
import type { Bundle } from "./esbuild.ts";
import { readSource, ROOT } from "./project.ts";

/** A path may follow an esbuild namespace and its colon. */
const PACKAGE_FOLDER = /[^:]*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = "=".repeat(78);

/** By package: data in it that comes under a licence of its own. */
const DATA_SOURCES: Record<string, { title: string; path: string } | undefined> = {
  "emojibase-data": {
    title: "The names and keywords of emoji, from Unicode CLDR (Unicode-3.0)",
    path: "server/bundle/licences/unicode-cldr.txt",
  },
};

/** `others` are the folders of packages that were drawn on without being bundled. */
export async function licenceNotices(bundles: Bundle[], others: string[] = []): Promise<string> {
  const bundled = bundles.flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => path.match(PACKAGE_FOLDER)?.[0] ?? []);
  const notices = await Promise.all([...new Set([...bundled, ...others])].map(noticeOf));
  return `Linkshot includes the following work of others.\n\n${notices.sort().join("\n\n")}\n`;
}

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readSource(`${folder}/package.json`));
  const own = (await namesIn(join(ROOT, folder))).find((file) => /^licen[cs]e/i.test(file));
  // A package that comes without its licence's text needs a copy in licences/.
  const path = own ? `${folder}/${own}` : `server/bundle/licences/${name.split("/").at(-1)}.txt`;
  const notice = await headed(`${name} ${version} (${license})`, path);
  const source = DATA_SOURCES[name];
  return source ? `${notice}\n\n${await headed(source.title, source.path)}` : notice;
}

async function headed(title: string, path: string): Promise<string> {
  return `${RULE}\n${title}\n${RULE}\n\n${(await readSource(path)).trim()}`;
}
