/**
 * Asks at once for the files that the page's address will need. The player would find them one
 * after another, at a round trip each. It only saves time: the player loads all that it lacks.
 */
import { readStored } from "../game/ui/page/stored_value.ts";
import { siteKey } from "../game/ui/page/storage.ts";

/** Files are named from this script's folder. */
export interface Preloads {
  words: ByLanguage;
  fonts: string[];
  /** What opens a share link. */
  reader: string[];
  games: Record<string, GameFiles>;
}

export interface GameFiles {
  /** What the data of its share links starts with. */
  mark: string;
  /** Its view and its rules. */
  scripts: string[];
  words: ByLanguage;
  packs: ByLanguage;
  format: string[];
  /** The worker and the solver, if a level needs them to start. */
  dealer: string[];
}

type ByLanguage = Record<string, string[]>;

/** Filled in by the build. */
declare const PRELOADS: Preloads;

const { words, fonts, reader, games } = PRELOADS;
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

async function gameOfShare(payload: string): Promise<GameFiles | undefined> {
  // The start is enough, and a stream that is cut short still gives its first bytes.
  const data = payload.split(".")[2].slice(0, 800).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const { readable, writable } = new DecompressionStream("deflate");
  writable.getWriter().write(bytes).catch(() => {});
  const start = new TextDecoder().decode((await readable.getReader().read()).value);
  return Object.values(games).find(({ mark }) => start.startsWith(mark));
}

function gameNamed(...names: string[]): GameFiles | undefined {
  return games[names.find((name) => Object.hasOwn(games, name)) ?? ""];
}

async function preloadFor([page = "games", first = ""]: string[]): Promise<void> {
  if (page === "shared") {
    preload(reader, words[language]);
    // A damaged link is for the player to explain.
    const game = await gameOfShare(first).catch(() => {});
    if (game) preload(game.scripts, game.format, game.words[language], game.dealer);
  } else if (page === "games") {
    const game = gameNamed(first, stored("game"), ...Object.keys(games))!;
    preload(fonts, game.packs[language], game.scripts, words[language], game.words[language]);
  } else {
    const game = page === "play" && gameNamed(first.split(".")[0]);
    preload(game ? game.packs[language] : [], words[language]);
    if (game) preload(game.scripts, game.words[language], game.dealer);
  }
  // They come while the player starts up and finds the level's art.
  if (page !== "games") preload(fonts);
}

void preloadFor(location.hash.slice(1).split("/").filter(Boolean));
