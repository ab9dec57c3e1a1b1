/** The registry of game editors. */
import { loadView } from "../game/app/views.ts";
import type { GameEditor } from "./game_editor.ts";

const EDITORS: Record<string, () => Promise<{ default: GameEditor }>> = {
  link: () => import("./link/editor.ts"),
  ricochet: () => import("./ricochet/editor.ts"),
  blocks: () => import("./blocks/editor.ts"),
};

/** A game's editor, with the art of its view loaded. */
export async function loadEditor(game: string): Promise<GameEditor> {
  const [editor] = await Promise.all([EDITORS[game](), loadView(game)]);
  return editor.default;
}
