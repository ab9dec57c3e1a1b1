import type { GameEditor } from "../game_editor.ts";

// Not built yet.
export default {} as GameEditor;
