/** The registry of game editors. */
import { loadTheme, loadView } from "../game/app/views.ts";
import { entryFor, type GameName } from "../game/level/games.ts";
import type { Theme } from "../game/ui/view.ts";
import type { GameEditor } from "./game_editor.ts";

const EDITORS: Record<GameName, () => Promise<{ default: GameEditor }>> = {
  link: () => import("./link/editor.ts"),
  ricochet: () => import("./ricochet/editor.ts"),
  blocks: () => import("./blocks/editor.ts"),
};

export interface LoadedEditor extends GameEditor {
  /** That of its blank level, which a workspace starts with. */
  theme: Theme;
}

export async function loadEditor(game: string): Promise<LoadedEditor> {
  const [{ default: editor }, view] = await Promise.all([
    entryFor(EDITORS, game)(),
    loadView(game),
  ]);
  return { ...editor, theme: await loadTheme(view, editor.templates[0].level) };
}
