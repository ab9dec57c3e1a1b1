import { FileUp, Gamepad2, History, Keyboard, KeyRound, Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { LanguageField } from "../../game/app/player/language_field.tsx";
import { buildInfo, siteUrl } from "../../game/ui/page/build_info.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";
import { openSource } from "../document/open_document.ts";
import { provenLevel } from "../document/proven.ts";
import { remixOf } from "../document/sources.ts";
import { pickAndOpen } from "../incoming/receive.tsx";
import { VersionsDialog } from "../library/versions_dialog.tsx";
import { closeOverlays, showDialog } from "../overlays.ts";
import { KeysDialog } from "./keys_dialog.tsx";
import { ShortcutsDialog } from "./shortcuts_dialog.tsx";

export function MenuDialog({ doc }: { doc?: LevelDocument }): VNode {
  const saved = doc?.saved.value;
  return (
    <Dialog title={t("editor.menu")} onClose={closeOverlays}>
      <div class="menu stack">
        <Button icon={FileUp} label={t("editor.openFile")} onClick={pickAndOpen} />
        {doc && (
          <Button
            icon={Shuffle}
            label={t("editor.remixThis")}
            onClick={() => provenLevel(doc).then((level) => openSource({ level: remixOf(level) }))}
          />
        )}
        {saved && (
          <Button
            icon={History}
            label={t("editor.versions")}
            onClick={() => showDialog(<VersionsDialog doc={doc} id={saved.id} />)}
          />
        )}
        {buildInfo().hosting === "server" && (
          <Button
            icon={KeyRound}
            label={t("editor.keys")}
            onClick={() => showDialog(<KeysDialog />)}
          />
        )}
        <Button
          icon={Keyboard}
          label={t("editor.shortcuts")}
          shortcut="?"
          onClick={() => showDialog(<ShortcutsDialog />)}
        />
        <Button icon={Gamepad2} label={t("editor.backToGame")} href={siteUrl()} />
      </div>
      <LanguageField />
    </Dialog>
  );
}
