/** Bundles an app's scripts and styles, and tells which file came from what. */
import type { BuildOptions, Plugin } from "esbuild";
import { posix } from "node:path";
import { GAME_NAMES, loadRules } from "../../game/level/games.ts";
import { type Bundle, bundle } from "./esbuild.ts";
import { trimmedFonts } from "./art/fonts.ts";
import { ownIcons } from "./art/icons.ts";
import { gather, STAND_IN } from "./gather.ts";

export const WORKER = "game/ui/solving/worker.ts";
/** The styles of the screens that load on demand. */
export const LATER_STYLE = "static/later.css";

export const ENGINE = "@dimforge/rapier2d-deterministic-compat";

/** Syntax and CSS are rewritten for these. `static/public/browser_check.js` turns older ones away. */
export const OLDEST_BROWSERS = ["safari16.4", "ios16.4", "chrome111", "firefox115"];

export const FOR_BROWSERS: BuildOptions = {
  outdir: "assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[hash]",
  assetNames: "[name]-[hash]",
  minify: true,
  target: OLDEST_BROWSERS,
  jsx: "automatic",
  jsxImportSource: "preact",
};

/** The worker that paints is too small to share anything with a page. */
export function bundlePainter(): Promise<Bundle> {
  const entryPoints = [{ in: "game/ui/canvas/painter/worker.ts", out: "painter" }];
  return bundle({ ...FOR_BROWSERS, entryPoints });
}

/** The physics engine outweighs all else, so it is one file that both apps share. */
export function bundleEngine(): Promise<Bundle> {
  return bundle({ ...FOR_BROWSERS, entryPoints: [{ in: ENGINE, out: "engine" }] });
}

/**
 * Each app is bundled alone. Together, the game's first screen would carry every icon and helper
 * of the editor that lives in a module they share.
 */
export async function bundleApp(
  { script, style }: { script: string; style: string },
  engine: Bundle,
): Promise<Bundle> {
  const [enginePath] = engine.files.keys();
  const address = `./${posix.basename(enginePath)}`;
  const build = (...plugins: Plugin[]): Promise<Bundle> =>
    bundle({
      ...FOR_BROWSERS,
      entryPoints: [script, style, WORKER, LATER_STYLE],
      splitting: true,
      plugins: [ownIcons, ...plugins, trimmedFonts, {
        name: "shared engine",
        setup: (build) =>
          build.onResolve(
            { filter: new RegExp(`^${ENGINE}$`) },
            () => ({ path: address, external: true }),
          ),
      }],
    });
  const trial = await build();
  const { files, outputs, inputs } = await build(
    gather(trial, script, WORKER, await gamesThatDeal()),
  );
  for (const output of Object.values(outputs)) {
    output.entryPoint &&= output.entryPoint.replace(`${STAND_IN}:`, "");
  }
  for (const link of Object.values(outputs).flatMap(({ imports }) => imports)) {
    if (link.path === address) Object.assign(link, { path: enginePath, external: false });
  }
  return {
    files: new Map([...files, ...engine.files]),
    inputs,
    outputs: { ...outputs, ...engine.outputs },
  };
}

/** These need their solver before a level can start. */
export async function gamesThatDeal(): Promise<string[]> {
  const games = await Promise.all(GAME_NAMES.map(loadRules));
  return GAME_NAMES.filter((_, index) => games[index].dealt);
}

/** The file that an entry point, or a module that is imported on demand, became. */
export function outputOf({ outputs }: Bundle, source: string): string {
  const path = Object.keys(outputs).find((path) => outputs[path].entryPoint === source);
  if (!path) throw new Error(`Expected ${source} to be an entry point of the bundle.`);
  return path;
}

/** The files that one loads, however indirectly, by the given kinds of import. */
function importsOf({ outputs }: Bundle, path: string, ...kinds: string[]): string[] {
  const found = new Set([path]);
  for (const file of found) {
    for (const { path, kind, external } of outputs[file].imports) {
      if (!external && kinds.includes(kind)) found.add(path);
    }
  }
  return [...found].slice(1);
}

/** The files that must arrive before these entry points can run. */
export function scriptsFor(scripts: Bundle, ...sources: string[]): string[] {
  const paths = sources.map((source) => outputOf(scripts, source))
    .flatMap((path) => [path, ...importsOf(scripts, path, "import-statement")]);
  return [...new Set(paths)];
}

export function fontsOf(scripts: Bundle, style: string): string[] {
  return importsOf(scripts, outputOf(scripts, style), "url-token")
    .filter((path) => path.endsWith(".woff2"));
}
