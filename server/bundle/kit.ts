/** Builds the kit that `game/level/web_page.ts` makes a web page from. */
import type { Plugin } from "esbuild";
import { Buffer } from "node:buffer";
import { join, posix } from "node:path";
import { GAME_NAMES } from "../../game/level/games.ts";
import type { Kit, KitNeeds } from "../../game/level/web_page.ts";
import { VERSION } from "../version.ts";
import { type Bundle, bundle } from "./esbuild.ts";
import { ROOT } from "./project.ts";
import { ENGINE, FOR_BROWSERS, LATER_STYLE, outputOf } from "./scripts.ts";

const MAIN = "game/app/alone/file_main.tsx";
/** Scripts import each other by this and a file's name, which the page's import map knows. */
const PREFIX = "linkshot/";
/** A page on disk never shares, opens files, keeps or makes levels, or starts a worker. */
const UNUSED =
  /^game\/(app\/(share|files|challenges)|library\/browser|level\/import|ui\/canvas\/painter)\/|\/(generator|daily|dailies)\.ts$/;

const withoutWorker: Plugin = {
  name: "without a worker",
  setup(build) {
    const path = join(ROOT, "game", "ui", "solving", "ask_in_page.ts");
    build.onResolve({ filter: /\/solving\/ask\.ts$/ }, () => ({ path }));
  },
};

interface SiteParts {
  /** The player's own build, for its styles. */
  app: Bundle;
  style: string;
  engine: Bundle;
  /** By game, the paths of the generated files that it may fetch, by their names. */
  art: Record<string, Record<string, string> | undefined>;
}

export async function buildKit({ app, style, engine, art }: SiteParts): Promise<Kit> {
  const built = await bundle({
    ...FOR_BROWSERS,
    entryPoints: [MAIN],
    splitting: true,
    publicPath: PREFIX,
    external: [ENGINE],
    plugins: [withoutWorker],
  });
  const [enginePath] = engine.files.keys();
  const used = new Set<string>();

  function needsOf(game: string): KitNeeds {
    const paths = scriptsOf(built, game);
    for (const path of paths) used.add(path);
    const hasEngine = paths.some((path) =>
      built.outputs[path].imports.some((it) => it.path === ENGINE)
    );
    return {
      scripts: paths.map(nameOf),
      siteScripts: hasEngine ? { [ENGINE]: enginePath } : {},
      assets: art[game] ?? {},
    };
  }

  const games = Object.fromEntries(GAME_NAMES.map((game) => [game, needsOf(game)]));
  return {
    version: VERSION,
    scripts: Object.fromEntries([...used].map((path) => [nameOf(path), textOf(built, path)])),
    main: nameOf(outputOf(built, MAIN)),
    style: [style, LATER_STYLE].map((source) => withFonts(app, source)).join(""),
    games,
  };
}

/** All that the page can load for one game, with the areas of messages that those scripts name. */
function scriptsOf(built: Bundle, game: string): string[] {
  const found = new Set([outputOf(built, MAIN)]);
  const messages = new Map<string, string>();
  for (const file of found) {
    for (const { path, kind, external } of built.outputs[file].imports) {
      if (external) continue;
      const source = kind === "dynamic-import" ? built.outputs[path].entryPoint ?? "" : "";
      const area = /^game\/messages\/\w+\/(\w+)\.ts$/.exec(source)?.[1];
      if (area) messages.set(path, area);
      else if (!UNUSED.test(source) && !isAnotherGame(source.split("/")[1], game)) found.add(path);
    }
  }
  const code = [...found].map((path) => textOf(built, path)).join("");
  for (const [path, area] of messages) {
    if (isAnotherGame(area, game) || !new RegExp(`["\`]${area}\\.`).test(code)) continue;
    found.add(path);
    for (const shared of built.outputs[path].imports) found.add(shared.path);
  }
  return [...found];
}

function isAnotherGame(name: string, game: string): boolean {
  return name !== game && GAME_NAMES.includes(name);
}

function withFonts(app: Bundle, source: string): string {
  return textOf(app, outputOf(app, source)).replace(/\.\/([\w-]+\.woff2)/g, (_, name) => {
    const bytes = app.files.get(`${FOR_BROWSERS.outdir}/${name}`)!;
    return `data:font/woff2;base64,${Buffer.from(bytes).toString("base64")}`;
  });
}

function nameOf(path: string): string {
  return PREFIX + posix.basename(path);
}

function textOf({ files }: Bundle, path: string): string {
  return new TextDecoder().decode(files.get(path));
}
