import type { VNode } from "preact";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { t } from "../../game/ui/words/language.ts";
import type { GameEditor, Shortcut } from "../game_editor.ts";
import { closeOverlays } from "../overlays.ts";

const FRAME_SHORTCUTS: Shortcut[] = [
  { keys: "Ctrl+Z", does: "editor.undo" },
  { keys: "Ctrl+Shift+Z, Ctrl+Y", does: "editor.redo" },
  { keys: "Ctrl+S", does: "editor.save" },
  { keys: "Ctrl+O", does: "editor.openFile" },
  { keys: "Ctrl+Enter", does: "editor.playtest" },
  { keys: "Ctrl+C", does: "editor.copySelection" },
  { keys: "Ctrl+X", does: "editor.cutSelection" },
  { keys: "Ctrl+V", does: "editor.pasteAnything" },
  { keys: "?", does: "editor.shortcuts" },
];

export function ShortcutsDialog({ editor }: { editor?: GameEditor }): VNode {
  return (
    <Dialog wide title={t("editor.shortcuts")} onClose={closeOverlays}>
      <div class="shortcut-columns">
        <Group title={t("editor.everywhere")} shortcuts={FRAME_SHORTCUTS} />
        {editor && <Group title={t("editor.onCanvas")} shortcuts={editor.shortcuts} />}
      </div>
      <p class="muted">{t("editor.macKeys")}</p>
    </Dialog>
  );
}

function Group({ title, shortcuts }: { title: string; shortcuts: Shortcut[] }): VNode {
  return (
    <section>
      <h3 class="caption">{title}</h3>
      <dl>
        {shortcuts.map(({ keys, does }) => (
          <div key={does}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{t(does)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
