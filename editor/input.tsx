/** The keyboard, the clipboard and dropped files, for as long as the editor is on screen. */
import { useLayoutEffect } from "preact/hooks";
import { message } from "../game/core/message.ts";
import { useIncoming } from "../game/ui/input/incoming.ts";
import { isInField, isTaken } from "../game/ui/input/keys.ts";
import { gameName } from "../game/ui/words/language.ts";
import { toast } from "../game/ui/controls/notices.tsx";
import { ShortcutsDialog } from "./dialogs/shortcuts_dialog.tsx";
import type { LevelDocument } from "./document/document.ts";
import { save } from "./document/saving.ts";
import type { Workspace } from "./game_editor.ts";
import { gameCopiedFrom, noteCopy } from "./incoming/copied.ts";
import { pickAndOpen, receiveFiles, receiveText } from "./incoming/receive.tsx";
import { showDialog } from "./overlays.ts";
import { playtest } from "./playing.tsx";

export function useEditorInput(doc?: LevelDocument, workspace?: Workspace): void {
  useIncoming({
    onFiles: receiveFiles,
    onText(text) {
      if (!doc || isDialogOpen()) return void receiveText(text);
      if (workspace?.paste(text)) return;
      const game = gameCopiedFrom(text);
      if (!game || game === doc.level.peek().game) void receiveText(text);
      else toast(message("editor.copiedElsewhere", { game: gameName(game) }), { kind: "error" });
    },
  });

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const command = commandFor(event, doc);
      command?.();
      if (command || (!isTaken(event) && workspace?.keyDown(event))) event.preventDefault();
    }

    function onCopy(event: ClipboardEvent): void {
      const text = isInField(event) || isDialogOpen() ? undefined : workspace?.copy();
      if (!doc || text === undefined) return;
      noteCopy(doc.level.peek().game, text);
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
      if (event.type === "cut") workspace?.deleteSelection();
    }

    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, listening);
    document.addEventListener("copy", onCopy, listening);
    document.addEventListener("cut", onCopy, listening);
    return () => listening.abort();
  }, [doc, workspace]);
}

/** What a key does in the frame, if anything. */
function commandFor(event: KeyboardEvent, doc?: LevelDocument): (() => unknown) | undefined {
  if (event.defaultPrevented || event.isComposing) return;
  const key = event.key?.toLowerCase();
  if (key === "?" && !isTaken(event)) {
    return () => showDialog(<ShortcutsDialog editor={doc?.editor} />);
  }
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // These mean nothing to a text field, and the browser's own would save or leave the page.
  if (key === "o") return pickAndOpen;
  if (key === "s" && doc) return () => event.repeat || save(doc);
  const isTyping = isInField(event) && !(event.target instanceof HTMLSelectElement);
  if (!doc || isTyping || isDialogOpen()) return;
  if (key === "z") return event.shiftKey ? doc.history.redo : doc.history.undo;
  if (key === "y") return doc.history.redo;
  if (key === "enter") return () => playtest(doc);
}

function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}
