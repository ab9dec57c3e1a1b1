import { Download, FileUp } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { LIMITS } from "../../game/core/limits.ts";
import { message } from "../../game/core/message.ts";
import { adminToken, editKeys, importEditKeys } from "../../game/library/credentials.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { t } from "../../game/ui/words/language.ts";
import { toast, toastError } from "../../game/ui/controls/notices.tsx";
import { pickFiles } from "../../game/ui/page/user_files.ts";
import { downloadKeys } from "../downloads.ts";
import { closeOverlays } from "../overlays.ts";

/** The secrets that let this browser change levels on a public server. */
export function KeysDialog(): VNode {
  const tokenId = useId();
  const count = Object.keys(editKeys.value).length;
  return (
    <Dialog title={t("editor.keys")} onClose={closeOverlays}>
      <p class="muted">{t("editor.keysAdvice")}</p>
      <p>{t("editor.keysHeld", { count })}</p>
      <div class="row">
        <Button
          icon={Download}
          label={t("editor.exportKeys")}
          disabled={!count}
          onClick={downloadKeys}
        />
        <Button
          icon={FileUp}
          label={t("editor.importKeys")}
          onClick={() => importKeys().catch(toastError)}
        />
      </div>
      <form class="field stacked" onSubmit={(event) => event.preventDefault()}>
        <label for={tokenId}>{t("editor.adminToken")}</label>
        <input
          id={tokenId}
          type="password"
          autocomplete="off"
          value={adminToken.value}
          onInput={({ currentTarget }) => adminToken.value = currentTarget.value}
        />
      </form>
      <p class="muted">{t("editor.adminAdvice")}</p>
    </Dialog>
  );
}

async function importKeys(): Promise<void> {
  const [file] = await pickFiles(false);
  if (!file) return;
  const count = importEditKeys(await file.slice(0, LIMITS.levelBytes).text());
  toast(message("editor.keysImported", { count }));
}
