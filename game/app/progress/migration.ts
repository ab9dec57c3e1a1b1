/** Brings in the progress of release 1, which filed results by address and kept a game for each game. */
import { GAME_NAMES } from "../../level/games.ts";
import { askToKeepStorage, siteKey } from "../../ui/page/storage.ts";
import { type KeptGame, pausedGameAt, pausedGames } from "./games.ts";
import { addressKey, addResults, type Result } from "./results.ts";

export type ResultsByAddress = Record<string, Omit<Result, "at">>;

/** Release 1 noted no times, so its results count as older than any since. */
export function withKeys(bests: ResultsByAddress): Record<string, Result> {
  return Object.fromEntries(
    Object.entries(bests).map(([href, best]) => [addressKey(href), { ...best, at: 0 }]),
  );
}

/** Leaves a level's paused game alone if it has one. False if the browser refused to store them. */
export function addPausedGames(games: (Omit<KeptGame, "at"> & { at?: number })[]): boolean {
  return pausedGames.put(Object.fromEntries(
    games.filter(({ href }) => !pausedGameAt(href))
      .map((game) => [addressKey(game.href), { ...game, at: game.at ?? Date.now() }]),
  ));
}

export function migrateProgress(): void {
  move<ResultsByAddress>("bests", (bests) => addResults(withKeys(bests)));
  for (const game of GAME_NAMES) {
    move<KeptGame | null>(`unfinished.${game}`, (kept) => addPausedGames(kept ? [kept] : []));
  }
}

/** The old record is removed only once what it held has been stored anew. */
function move<T>(name: string, add: (value: T) => boolean): void {
  try {
    const key = siteKey(`linkshot.${name}`);
    const text = localStorage.getItem(key);
    if (!text || !add(JSON.parse(text).value)) return;
    localStorage.removeItem(key);
    askToKeepStorage();
  } catch {
    // Storage is blocked, or the record is damaged and stays as it is.
  }
}
