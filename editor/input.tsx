/** The keyboard, the clipboard and dropped files, for as long as the editor is on screen. */
import { useLayoutEffect } from "preact/hooks";
import { useActions } from "../game/ui/input/actions.ts";
import { useIncoming } from "../game/ui/input/incoming.ts";
import { isInField } from "../game/ui/input/keys.ts";
import type { LevelDocument } from "./document/document.ts";
import { frameActions } from "./frame_actions.tsx";
import type { Workspace } from "./game_editor.ts";
import { noteCopy } from "./incoming/copied.ts";
import { receiveFiles, receivePaste, receiveText } from "./incoming/receive.tsx";

export function useEditorInput(doc?: LevelDocument, workspace?: Workspace): void {
  useActions(workspace?.actions ?? []);
  useActions(frameActions(doc), "frame");
  useIncoming({
    onFiles: receiveFiles,
    onText(text) {
      if (!doc || !workspace || isDialogOpen()) void receiveText(text);
      else receivePaste(text, doc.level.peek().game, (text) => workspace.paste(text));
    },
  });

  useLayoutEffect(() => {
    function onCopy(event: ClipboardEvent): void {
      const text = isInField(event) || isDialogOpen() ? undefined : workspace?.copy();
      if (!doc || text === undefined) return;
      noteCopy(doc.level.peek().game, text);
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
      if (event.type === "cut") workspace?.deleteSelection();
    }

    const listening = new AbortController();
    document.addEventListener("copy", onCopy, listening);
    document.addEventListener("cut", onCopy, listening);
    return () => listening.abort();
  }, [doc, workspace]);
}

function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}
