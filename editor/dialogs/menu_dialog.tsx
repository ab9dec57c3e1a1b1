import { Gamepad2, History, KeyRound, Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { LanguageField } from "../../game/app/player/language_field.tsx";
import { hasServer, siteUrl } from "../../game/ui/page/build_info.ts";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";
import { openSource } from "../document/open_document.ts";
import { provenLevel } from "../document/proven.ts";
import { remixOf } from "../document/remix.ts";
import { frameActions } from "../frame_actions.tsx";
import { PlaysButton } from "../library/community/plays_dialog.tsx";
import { VersionsDialog } from "../library/versions_dialog.tsx";
import { closeOverlays, showDialog } from "../overlays.ts";
import { KeysDialog } from "./keys_dialog.tsx";

export function MenuDialog({ doc }: { doc?: LevelDocument }): VNode {
  const saved = doc?.saved.value;
  const { open, shortcuts } = frameActions(doc);
  return (
    <Dialog title={t("editor.menu")} onClose={closeOverlays}>
      <div class="menu stack">
        <ActionButton action={open} />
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
            label={t("library.versions")}
            onClick={() => showDialog(<VersionsDialog doc={doc} id={saved.id} />)}
          />
        )}
        {saved && <PlaysButton item={{ shelf: "levels", id: saved.id }} />}
        {hasServer() && (
          <Button
            icon={KeyRound}
            label={t("editor.keys")}
            onClick={() => showDialog(<KeysDialog />)}
          />
        )}
        <ActionButton action={shortcuts} />
        <Button icon={Gamepad2} label={t("editor.backToGame")} href={siteUrl()} />
      </div>
      <LanguageField />
    </Dialog>
  );
}
