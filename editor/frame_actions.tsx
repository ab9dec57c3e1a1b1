/** What the editor does in every game, by key or by button. */
import { FileUp, Keyboard, Play, Save, Share2 } from "lucide-preact";
import { message } from "../game/core/message.ts";
import { commitFields } from "../game/ui/controls/typing.ts";
import type { UiAction } from "../game/ui/input/actions.ts";
import { ShareDocument } from "./dialogs/share_dialog.tsx";
import { ShortcutsDialog } from "./dialogs/shortcuts_dialog.tsx";
import type { LevelDocument } from "./document/document.ts";
import { save } from "./document/saving.ts";
import { historyActions } from "./history_actions.ts";
import { pickAndOpen } from "./incoming/receive.tsx";
import { showDialog } from "./overlays.ts";
import { playtest } from "./playing.tsx";

type Name =
  | "undo"
  | "redo"
  | "save"
  | "open"
  | "share"
  | "playtest"
  | "copy"
  | "cut"
  | "paste"
  | "shortcuts";

export function frameActions(doc?: LevelDocument): Record<Name, UiAction> {
  return {
    ...historyActions(doc),
    // These two work in fields, where the browser's own would save or leave the page.
    save: {
      label: "editor.save",
      icon: Save,
      key: "Ctrl+S",
      anywhere: true,
      run: () => doc && commitFields(message("editor.nothingSaved")) && save(doc),
    },
    open: {
      label: "editor.openFile",
      icon: FileUp,
      key: "Ctrl+O",
      anywhere: true,
      run: () => pickAndOpen(),
    },
    share: {
      label: "editor.share",
      icon: Share2,
      run: () => doc && commitFields() && showDialog(<ShareDocument doc={doc} />),
    },
    playtest: {
      label: "editor.playtest",
      icon: Play,
      key: "Ctrl+Enter",
      run: () => doc && commitFields() && playtest(doc),
    },
    // The browser turns these keys into clipboard events, which `input.tsx` hears.
    copy: { label: "editor.copySelection", key: "Ctrl+C" },
    cut: { label: "editor.cutSelection", key: "Ctrl+X" },
    paste: { label: "editor.pasteAnything", key: "Ctrl+V" },
    shortcuts: {
      label: "editor.shortcuts",
      icon: Keyboard,
      key: "?",
      run: () => showDialog(<ShortcutsDialog />),
    },
  };
}
