/** Builds every file that a browser can ask for. */
import { join } from "node:path";
import { GAME_NAMES } from "../../game/level/games.ts";
import { levelJsonSchema } from "../../game/level/json_schema.ts";
import type { BuildInfo } from "../../game/ui/build_info.ts";
import { digest } from "../digest.ts";
import { filesUnder } from "../files.ts";
import { VERSION } from "../version.ts";
import { pickFaces } from "./faces.ts";
import { licenceNotices } from "./licences.ts";
import { packAssets } from "./packs.ts";
import { fillPage, PAGES } from "./pages.ts";
import { bytesOf, type Files, ROOT } from "./project.ts";
import { bundleScripts, ENTRIES, loadedOnDemand, outputOf } from "./scripts.ts";

export async function buildSite(hosting: BuildInfo["hosting"]): Promise<Files> {
  const [scripts, faces, packs] = await Promise.all([bundleScripts(), pickFaces(), packAssets()]);
  const site: Files = new Map(scripts.files);

  const assets: BuildInfo["assets"] = {};
  for (const [name, value] of Object.entries({ faces, ...packs })) {
    const json = JSON.stringify(value);
    assets[name] = `assets/${name}-${digest(json).slice(0, 8)}.json`;
    site.set(assets[name], bytesOf(json));
  }

  const downloads = Object.fromEntries(GAME_NAMES.map((game) => [
    game,
    loadedOnDemand(scripts, `game/${game}/rules.ts`)
      .map((url) => ({ url, bytes: scripts.outputs[url].bytes })),
  ]));
  const worker = outputOf(scripts, ENTRIES.worker);
  const info = { version: VERSION, hosting, worker, assets, downloads };
  for (const page of PAGES) site.set(page.path, bytesOf(await fillPage(page, scripts, info)));

  site.set("schema/level.json", bytesOf(JSON.stringify(await levelJsonSchema(), null, 2)));
  site.set("licences.txt", bytesOf(await licenceNotices(scripts)));

  const copied = join(ROOT, "static", "public");
  for (const path of filesUnder(copied)) site.set(path, await Deno.readFile(join(copied, path)));
  return site;
}
