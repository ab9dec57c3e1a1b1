/** Builds `static/preload.ts`, with the names of the files that each kind of address needs. */
import { posix } from "node:path";
import { entryFor, GAME_NAMES } from "../../game/level/games.ts";
import { THEMES } from "../../game/level/themes.ts";
import { LINK_DEFAULTS } from "../../game/link/new_level.ts";
import type { GameFiles, Preloads } from "../../static/preload.ts";
import { type Bundle, bundle } from "./esbuild.ts";
import { READERS } from "./gather.ts";
import type { Page } from "./pages.ts";
import { fontsOf, FOR_BROWSERS, gamesThatDeal, outputOf, scriptsFor, WORKER } from "./scripts.ts";

const LANGUAGES = ["en", "zh", "es"];

export async function bundlePreloader(
  app: Bundle,
  { script, style }: Page,
): Promise<Bundle> {
  const inPage = scriptsFor(app, script);
  const dealt = await gamesThatDeal();
  // The largest first, so that the small ones wait out their round trips while those arrive.
  const scripts = (...sources: string[]): string[] =>
    scriptsFor(app, ...sources).filter((path) => !inPage.includes(path))
      .sort((a, b) => app.outputs[b].bytes - app.outputs[a].bytes)
      .map((path) => posix.basename(path));
  const words = (...areas: string[]): Record<string, string[]> =>
    Object.fromEntries(LANGUAGES.map((language) => [
      language,
      scripts(...areas.map((area) => `game/messages/${language}/${area}.ts`)),
    ]));

  /** A place that has no script of its own comes with its game's view. */
  function placeOf(game: string, theme: string): string[] {
    const source = Object.values(app.outputs).map(({ entryPoint }) => entryPoint)
      .find((it) => it?.startsWith(`game/${game}/`) && it.endsWith(`/places/${theme}.ts`));
    return source ? [posix.basename(outputOf(app, source))] : [];
  }

  const filesOf = (game: string): GameFiles => ({
    scripts: scripts(`game/${game}/view/view.ts`, `game/${game}/rules.ts`),
    words: words(game),
    places: Object.fromEntries(entryFor(THEMES, game).map((it) => [it, placeOf(game, it)])),
    format: scripts(`game/${game}/level.ts`),
    dealer: dealt.includes(game) ? scripts(WORKER, `game/${game}/solver.ts`) : [],
  });
  const preloads: Preloads = {
    words: words("app", "controls"),
    fonts: fontsOf(app, style).map((path) => posix.basename(path)),
    kinds: LINK_DEFAULTS.kinds,
    faceNames: words("looks"),
    home: scripts("game/app/pages/home/home_page.tsx"),
    reader: scripts(...READERS),
    games: Object.fromEntries(GAME_NAMES.map((game) => [game, filesOf(game)])),
  };
  return bundle({
    ...FOR_BROWSERS,
    entryPoints: ["static/preload.ts"],
    format: "iife",
    define: { PRELOADS: JSON.stringify(preloads) },
  });
}
