/**
 * Asks at once for the files that the page's address will need. The player would find them one
 * after another, at a round trip each. It only saves time: the player loads all that it lacks.
 */
import type { Level, Pack } from "../game/core/level.ts";
import { LIMITS } from "../game/core/limits.ts";
import { fromBase64 } from "../game/level/text/base64.ts";
import { inflate } from "../game/level/text/compression.ts";
import { spellOut } from "../game/level/text/shorthand.ts";
import type { ShippedPack } from "../game/library/shipped_levels.ts";
import { FACES_PER_FILE, facesFile, namesFile, TILE_SETS } from "../game/link/tile_sets.ts";
import type { LinkLevel } from "../game/link/types.ts";
import { buildInfo, fetchAsset, siteUrl } from "../game/ui/page/build_info.ts";
import { siteKey } from "../game/ui/page/storage.ts";
import { readStored } from "../game/ui/page/stored_value.ts";

/** Files are named from this script's folder. */
export interface Preloads {
  words: ByLanguage;
  fonts: string[];
  home: string[];
  /** What opens a share link. */
  reader: string[];
  games: Record<string, GameFiles>;
  /** The number of faces in a Link level that does not say, and the names of the default ones. */
  kinds: number;
  faceNames: ByLanguage;
}

export interface GameFiles {
  /** Its view and its rules. */
  scripts: string[];
  words: ByLanguage;
  format: string[];
  /** The worker and the solver, if a level needs them to start. */
  dealer: string[];
  /** By theme, with the default first. */
  places: Record<string, string[] | undefined>;
}

type ByLanguage = Record<string, string[]>;

/** Filled in by the build. */
declare const PRELOADS: Preloads;

const { words, fonts, home, reader, games, kinds: usualKinds, faceNames } = PRELOADS;
const { src } = document.currentScript as HTMLScriptElement;
const stored = (name: string): string => readStored(siteKey(`linkshot.${name}`), "");
const language = [stored("language"), ...navigator.languages.map((tag) => tag.split("-")[0])]
  .find((code) => code in words) ?? "en";

function preload(...lists: string[][]): void {
  for (const name of new Set(lists.flat())) {
    const kind = name.endsWith(".js")
      ? { rel: "modulepreload" }
      : { rel: "preload", as: name.endsWith(".json") ? "fetch" : "font", crossOrigin: "" };
    const href = new URL(name, src).href;
    document.head.append(Object.assign(document.createElement("link"), kind, { href }));
  }
}

/** The addresses of those of the generated files that there are. */
function assets(...names: string[]): string[] {
  return names.flatMap((name) => buildInfo().assets[name] ?? []).map((path) => siteUrl(path));
}

/** A level's place and, if it has tiles to deal, their pictures. */
function artOf(level: Level & Partial<Omit<LinkLevel, keyof Level>>): string[] {
  const { game, theme, board, faces, pairs, tiles = TILE_SETS[0], kinds = usualKinds } = level;
  const { places, dealer } = games[game];
  const place = places[theme ?? Object.keys(places)[0]] ?? [];
  if (dealer.length === 0 || faces || pairs || !board?.join().includes("?")) return place;
  const files = Array.from(
    { length: Math.min(Math.ceil(kinds / FACES_PER_FILE), FACES_PER_FILE) },
    (_, index) => facesFile(tiles, index * FACES_PER_FILE),
  );
  const names = tiles === TILE_SETS[0] ? faceNames[language] : assets(namesFile(tiles, language));
  return [...assets(...files), ...place, ...names];
}

function preloadHome(named: string): void {
  const name = [named, stored("game"), ...Object.keys(games)].find((it) => it in games)!;
  const packs = assets(`${name}-packs`, `${name}-words-${language}`);
  preload(fonts, home, packs, games[name].scripts, words[language], games[name].words[language]);
}

async function preloadShipped(id: string, name: string): Promise<void> {
  // The player then finds the packs in the browser's cache.
  const packs = fetchAsset<ShippedPack[]>(`${name}-packs`);
  const game = games[name];
  const titles = assets(`${name}-words-${language}`);
  preload(game.scripts, words[language], game.words[language], titles, fonts, game.dealer);
  for (const pack of await packs) {
    const index = pack.levels.findIndex((entry) => entry.id === id);
    if (index < 0) continue;
    const { level, abridged } = pack.levels[index];
    preload(artOf(abridged ? (await fetchAsset<Pack>(pack.id)).levels[index] : level));
  }
}

async function preloadShared(payload: string): Promise<void> {
  preload(reader, words[language]);
  const data = await inflate(fromBase64(payload.split(".")[2]), "deflate", LIMITS.levelBytes);
  const level: Level = JSON.parse(spellOut(new TextDecoder().decode(data)));
  const game = games[level.game];
  preload(game.scripts, game.format, game.words[language], fonts, artOf(level), game.dealer);
}

async function preloadFor([page = "games", first = ""]: string[]): Promise<void> {
  const [name] = first.split(".");
  if (page === "games") preloadHome(first);
  else if (page === "shared") await preloadShared(first);
  else if (page === "play" && name in games) await preloadShipped(first, name);
  else preload(words[language], fonts);
}

// A damaged link, or a file that fails to come, is for the player to explain.
preloadFor(location.hash.slice(1).split("/").filter(Boolean)).catch(() => {});
