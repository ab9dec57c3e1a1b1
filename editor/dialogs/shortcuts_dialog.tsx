import type { VNode } from "preact";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { KeyList } from "../../game/ui/controls/key_list.tsx";
import { usePane } from "../../game/ui/input/pane.tsx";
import { t } from "../../game/ui/words/language.ts";
import { closeOverlays } from "../overlays.ts";

const GROUPS = [["frame", "editor.everywhere"], ["board", "editor.onCanvas"]] as const;

export function ShortcutsDialog(): VNode {
  const tables = usePane().tables.value;
  return (
    <Dialog wide title={t("editor.shortcuts")} onClose={closeOverlays}>
      <div class="shortcut-columns">
        {GROUPS.map(([layer, title]) => {
          const actions = tables.flatMap((table) => table.layer === layer ? table.actions() : []);
          return actions.length > 0 && (
            <section key={layer}>
              <h3 class="caption">{t(title)}</h3>
              <KeyList actions={actions} />
            </section>
          );
        })}
      </div>
      <p class="muted">{t("editor.macKeys")}</p>
    </Dialog>
  );
}
