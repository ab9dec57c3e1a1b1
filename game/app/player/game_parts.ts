import { type Signal, signal } from "@preact/signals";
import type { Game } from "../../core/game.ts";
import { loadGame, loadRules } from "../../level/games.ts";
import { buildInfo, siteUrl } from "../../ui/page/build_info.ts";
import type { Theme, View } from "../../ui/view.ts";
import { loadTheme, loadView } from "../views.ts";
import type { Level } from "../../core/level.ts";

/** One game's rules, view and theme: all that it takes to play a level. */
export interface GameParts {
  game: Game;
  view: View;
  theme: Theme;
}

export async function loadGameParts(level: Level): Promise<GameParts> {
  const [game, looks] = await Promise.all([loadWithEngine(level.game), loadLooks(level)]);
  return { game, ...looks };
}

/** The CSS of `element` gives the theme's colours. By default the page's does. */
export async function loadLooks(level: Level, element?: Element): Promise<Omit<GameParts, "game">> {
  const view = await loadView(level.game);
  return { view, theme: await loadTheme(view, level, element, "play") };
}

/** The large scripts that a game's rules load on demand. */
export function engineFiles(name: string): { url: string; bytes: number }[] {
  return buildInfo().downloads[name] ?? [];
}

const shares: Record<string, Signal<number | undefined>> = {};
const loads: Record<string, Promise<Game> | undefined> = {};

/** How much of a game's engine has come, from 0 to 1. Nothing once it is ready, or if it has none. */
export function engineShare(name: string): Signal<number | undefined> {
  return shares[name] ??= signal(engineFiles(name).length > 0 ? 0 : undefined);
}

/** Like `loadGame`, and it keeps `engineShare` up to date. */
export function loadWithEngine(name: string): Promise<Game> {
  return loads[name] ??= Promise.all([downloadEngine(name), loadRules(name)])
    .then(() => loadGame(name))
    .then((game) => {
      engineShare(name).value = undefined;
      return game;
    }, (error) => {
      loads[name] = undefined;
      throw error;
    });
}

/** `import()` reports no progress, so large scripts are first fetched into the browser's cache. */
async function downloadEngine(name: string): Promise<void> {
  const files = engineFiles(name);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  const count = (chunk: Uint8Array): void => {
    engineShare(name).value = (arrived += chunk.length) / total;
  };
  await Promise.all(files.map(async ({ url }) => {
    await (await fetch(siteUrl(url))).body?.pipeTo(new WritableStream({ write: count }));
  }));
}
