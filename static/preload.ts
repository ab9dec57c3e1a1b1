/**
 * Asks at once for the files that the page's address will need. The player would find them one
 * after another, at a round trip each. It only saves time: the player loads all that it lacks.
 */
import { readStored } from "../game/ui/page/stored_value.ts";
import { siteKey } from "../game/ui/page/storage.ts";

/** Files are named from this script's folder. */
export interface Preloads {
  words: ByLanguage;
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

const { words, reader, games } = PRELOADS;
const { src } = document.currentScript as HTMLScriptElement;
const stored = (name: string): string => readStored(siteKey(`linkshot.${name}`), "");
const language = [stored("language"), ...navigator.languages.map((tag) => tag.split("-")[0])]
  .find((code) => code in words) ?? "en";

function preload(...lists: string[][]): void {
  for (const name of new Set(lists.flat())) {
    const kind = name.endsWith(".js")
      ? { rel: "modulepreload" }
      : { rel: "preload", as: "fetch", crossOrigin: "" };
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
  return names.map((name) => Object.hasOwn(games, name) && games[name]).find(Boolean) || undefined;
}

async function preloadFor([page = "games", first = ""]: string[]): Promise<void> {
  preload(words[language], page === "shared" ? reader : []);
  const game = page === "games"
    ? gameNamed(first, stored("game"), Object.keys(games)[0])
    : page === "shared"
    ? await gameOfShare(first)
    : page === "play" && gameNamed(first.split(".")[0]);
  if (!game) return;
  preload(
    page === "shared" ? game.format : game.packs[language],
    game.scripts,
    game.words[language],
    page === "games" ? [] : game.dealer,
  );
}

// A damaged link is for the player to explain.
preloadFor(location.hash.slice(1).split("/").filter(Boolean)).catch(() => {});
