import { signal } from "@preact/signals";
import type { Game } from "../../core/game.ts";
import { loadGame } from "../../level/games.ts";
import { buildInfo, siteUrl } from "../../ui/page/build_info.ts";
import type { Theme, View } from "../../ui/view.ts";
import { loadTheme, loadView } from "../views.ts";

/** All that it takes to play one game. */
export interface Kit {
  game: Game;
  view: View;
  theme: Theme;
}

/** How much of an engine has arrived, from 0 to 1; nothing while none is on its way. */
export const downloadProgress = signal<number>();

const downloaded = new Set<string>();

export async function loadKit(name: string): Promise<Kit> {
  const [game, view] = await Promise.all([
    download(name).then(() => loadGame(name)),
    loadView(name),
  ]);
  return { game, view, theme: await loadTheme(view) };
}

/** `import()` tells no progress, so large scripts are first fetched into the browser's cache. */
async function download(name: string): Promise<void> {
  const files = buildInfo().downloads[name] ?? [];
  if (downloaded.has(name) || files.length === 0) return;
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  const count = (chunk: Uint8Array): void => {
    downloadProgress.value = (arrived += chunk.length) / total;
  };
  try {
    await Promise.all(files.map(async ({ url }) => {
      await (await fetch(siteUrl(url))).body?.pipeTo(new WritableStream({ write: count }));
    }));
    downloaded.add(name);
  } finally {
    downloadProgress.value = undefined;
  }
}
