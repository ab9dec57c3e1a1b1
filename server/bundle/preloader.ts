/** Builds `static/preload.ts`, with the names of the files that each kind of address needs. */
import { posix } from "node:path";
import { GAME_NAMES } from "../../game/level/games.ts";
import { abbreviate } from "../../game/level/text/shorthand.ts";
import type { GameFiles, Preloads } from "../../static/preload.ts";
import { type Bundle, bundle } from "./esbuild.ts";
import { READERS } from "./gather.ts";
import type { Page } from "./pages.ts";
import { fontsOf, FOR_BROWSERS, gamesThatDeal, scriptsFor, WORKER } from "./scripts.ts";

const LANGUAGES = ["en", "zh", "es"];

export async function bundlePreloader(
  app: Bundle,
  { script, style }: Page,
  assets: Record<string, string | undefined>,
): Promise<Bundle> {
  const inPage = scriptsFor(app, script);
  const dealt = await gamesThatDeal();
  // The largest first, so that the small ones wait out their round trips while those arrive.
  const scripts = (...sources: string[]): string[] =>
    scriptsFor(app, ...sources).filter((path) => !inPage.includes(path))
      .sort((a, b) => app.outputs[b].bytes - app.outputs[a].bytes)
      .map((path) => posix.basename(path));
  const asset = (name: string): string[] => assets[name] ? [posix.basename(assets[name])] : [];
  const byLanguage = (files: (language: string) => string[]): Record<string, string[]> =>
    Object.fromEntries(LANGUAGES.map((language) => [language, files(language)]));
  const words = (...areas: string[]): Record<string, string[]> =>
    byLanguage((language) => scripts(...areas.map((it) => `game/messages/${language}/${it}.ts`)));

  const filesOf = (game: string): GameFiles => ({
    mark: abbreviate(`{"game":"${game}","title":"`),
    scripts: scripts(`game/${game}/view/view.ts`, `game/${game}/rules.ts`),
    words: words(game),
    packs: byLanguage((it) => [...asset(`${game}-packs`), ...asset(`${game}-words-${it}`)]),
    format: scripts(`game/${game}/level.ts`),
    dealer: dealt.includes(game) ? scripts(WORKER, `game/${game}/solver.ts`) : [],
  });
  const preloads: Preloads = {
    words: words("app", "controls"),
    fonts: fontsOf(app, style).map((path) => posix.basename(path)),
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
