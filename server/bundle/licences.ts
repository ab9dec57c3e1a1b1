/** Gathers the licence of every package that went into a bundle. */
import { join } from "node:path";
import { namesIn } from "../files.ts";
import type { Bundle } from "./esbuild.ts";
import { readSource, ROOT } from "./project.ts";

/** A path may follow an esbuild namespace and its colon. */
const PACKAGE_FOLDER = /[^:]*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = "=".repeat(78);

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
  return `${RULE}\n${name} ${version} (${license})\n${RULE}\n\n${(await readSource(path)).trim()}`;
}
