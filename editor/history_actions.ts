import { Redo2, Undo2 } from "lucide-preact";
import type { UiAction } from "../game/ui/input/actions.ts";
import type { EditorHost } from "./game_editor.ts";

/** Undo and Redo, for the top bar and for a workspace's own dialog. */
export function historyActions(
  host?: Pick<EditorHost, "history" | "takeBack">,
): Record<"undo" | "redo", UiAction> {
  return {
    undo: {
      label: "editor.undo",
      icon: Undo2,
      key: "Ctrl+Z",
      repeats: true,
      enabled: () => !!host && (host.history.canUndo.value || host.takeBack.value !== undefined),
      run: () => host && (host.takeBack.peek() ?? host.history.undo)(),
    },
    redo: {
      label: "editor.redo",
      icon: Redo2,
      key: ["Ctrl+Shift+Z", "Ctrl+Y"],
      repeats: true,
      enabled: () => host?.history.canRedo.value ?? false,
      run: () => host?.history.redo(),
    },
  };
}
