import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Notices } from "../game/ui/controls/notices.tsx";
import type { LevelDocument } from "./document/document.ts";
import { openDocument } from "./document/open_document.ts";
import type { Workspace } from "./game_editor.ts";
import { useEditorInput } from "./input.tsx";
import { dialog, player } from "./overlays.ts";
import { TopBar } from "./panels/top_bar.tsx";
import { Trouble } from "./panels/trouble.tsx";
import { Panels } from "./panels/panels.tsx";
import { StartScreen } from "./start/start_screen.tsx";

export function App(): VNode {
  const doc = openDocument.value;
  // The workspace outlives a playtest, so its tool, selection and camera are there on return.
  const workspace = useMemo(() => doc?.editor.open(doc, doc.editor.theme), [doc]);
  useLayoutEffect(() => () => workspace?.dispose(), [workspace]);
  return (
    <>
      {player.value ?? <Editor doc={doc} workspace={workspace} />}
      <Notices />
    </>
  );
}

function Editor({ doc, workspace }: { doc?: LevelDocument; workspace?: Workspace }): VNode {
  useEditorInput(doc, workspace);
  return (
    <div class="editor">
      <TopBar doc={doc} />
      <Trouble doc={doc} />
      {doc && workspace ? <Panels key={doc} doc={doc} workspace={workspace} /> : <StartScreen />}
      {dialog.value}
    </div>
  );
}
