/** Builds every file that a browser can ask for. */
import { join } from "node:path";
import { levelJsonSchema } from "../../game/level/schema/json_schema.ts";
import { KIT_PATH } from "../../game/level/web_page.ts";
import type { BuildInfo } from "../../game/ui/page/build_info.ts";
import { digest } from "../digest.ts";
import { filesUnder } from "../files.ts";
import { VERSION } from "../version.ts";
import { builtInPictures } from "./art/built_in_pictures.ts";
import { EMOJI_PACKAGES } from "./art/emoji.ts";
import { faceAssets } from "./art/faces.ts";
import { buildKit } from "./kit.ts";
import { licenceNotices } from "./licences.ts";
import { packAssets } from "./packs.ts";
import { fillPage, PAGES, PLAYER } from "./pages.ts";
import { bundlePreloader } from "./preloader.ts";
import { bytesOf, type Files, ROOT } from "./project.ts";
import { bundleApp, bundleEngine, bundlePainter } from "./scripts.ts";

export async function buildSite(hosting: BuildInfo["hosting"]): Promise<Files> {
  const [engine, faces, packs, pictures] = await Promise.all([
    bundleEngine(),
    faceAssets(),
    packAssets(),
    builtInPictures(),
  ]);
  const painter = await bundlePainter();
  const site: Files = new Map(pictures.files);

  const assets: BuildInfo["assets"] = { painter: [...painter.files.keys()][0] };
  for (const [name, value] of Object.entries({ ...faces, ...packs })) {
    const json = JSON.stringify(value);
    assets[name] = `assets/${name}-${digest(json).slice(0, 8)}.json`;
    site.set(assets[name], bytesOf(json));
  }

  const player = await bundleApp(PLAYER, engine);
  const preloader = await bundlePreloader(player, PLAYER);
  const apps = new Map([[PLAYER.script, player]]);
  for (const page of PAGES) {
    const app = apps.get(page.script) ?? await bundleApp(page, engine);
    apps.set(page.script, app);
    const info = {
      version: VERSION,
      hosting,
      assets,
      ...page.findsPictures && { pictures: pictures.folder },
    };
    const [early] = page.quickStart ? preloader.files.keys() : [];
    site.set(page.path, bytesOf(await fillPage(page, app, info, early)));
  }
  for (const { files } of [preloader, painter, ...apps.values()]) {
    for (const [path, bytes] of files) site.set(path, bytes);
  }

  const art = { link: Object.fromEntries(Object.keys(faces).map((name) => [name, assets[name]])) };
  const kit = await buildKit({ app: player, style: PLAYER.style, engine, art });
  site.set(KIT_PATH, bytesOf(JSON.stringify(kit)));

  site.set("schema/level.json", bytesOf(JSON.stringify(await levelJsonSchema(), null, 2)));
  site.set("licences.txt", bytesOf(await licenceNotices([...apps.values()], EMOJI_PACKAGES)));

  const copied = join(ROOT, "static", "public");
  for (const path of filesUnder(copied)) site.set(path, await Deno.readFile(join(copied, path)));
  return site;
}
