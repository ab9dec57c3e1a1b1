import type { Game } from "../../core/game.ts";
import { loadGame } from "../../level/games.ts";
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

interface Options {
  /** Its CSS gives the theme's colours. By default the page's does. */
  element?: Element;
  /** Hears how much of a large engine has arrived, from 0 to 1. */
  onProgress?(share: number): void;
}

export async function loadGameParts(level: Level, options: Options = {}): Promise<GameParts> {
  const name = level.game;
  const [game, view] = await Promise.all([
    downloadEngine(name, options.onProgress).then(() => loadGame(name)),
    loadView(name),
  ]);
  return { game, view, theme: await loadTheme(view, level, options.element, "play") };
}

/** The large scripts that a game's rules load on demand. */
export function engineFiles(name: string): { url: string; bytes: number }[] {
  return buildInfo().downloads[name] ?? [];
}

const downloaded = new Set<string>();

/** `import()` reports no progress, so large scripts are first fetched into the browser's cache. */
async function downloadEngine(name: string, onProgress: Options["onProgress"]): Promise<void> {
  if (downloaded.has(name)) return;
  const files = engineFiles(name);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  const count = (chunk: Uint8Array): void => onProgress?.((arrived += chunk.length) / total);
  await Promise.all(files.map(async ({ url }) => {
    await (await fetch(siteUrl(url))).body?.pipeTo(new WritableStream({ write: count }));
  }));
  downloaded.add(name);
}
