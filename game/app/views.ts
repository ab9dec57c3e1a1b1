/** The registry of views. */
import { entryFor, type GameName } from "../level/games.ts";
import { paletteOf } from "../ui/canvas/palette.ts";
import { loadMessages } from "../ui/words/language.ts";
import type { ArtUse, Theme, View } from "../ui/view.ts";
import type { Level } from "../core/level.ts";

const VIEWS: Record<GameName, () => Promise<{ default: View }>> = {
  link: () => import("../link/view/view.ts"),
  ricochet: () => import("../ricochet/view/view.ts"),
  blocks: () => import("../blocks/view/view.ts"),
};

let markLoaded: () => void;

/** Settles once there is a game to show, and so time for work in the background. */
export const firstViewLoaded: Promise<void> = new Promise((resolve) => markLoaded = resolve);

/** A game's view, with its messages loaded. */
export async function loadView(game: string): Promise<View> {
  const [{ default: view }] = await Promise.all([
    entryFor(VIEWS, game)(),
    loadMessages(game as GameName),
  ]);
  markLoaded();
  return view;
}

/** A level's art, in the colours that CSS gives `element`. */
export async function loadTheme(
  view: View,
  level: Level,
  element: Element = document.documentElement,
  use?: ArtUse,
): Promise<Theme> {
  return { palette: paletteOf(element), art: await view.loadArt?.(level, use) };
}
