import { Download, FileUp } from "lucide-preact";
import type { VNode } from "preact";
import { LIMITS } from "../../game/core/limits.ts";
import { editKeys } from "../../game/library/credentials.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { t } from "../../game/ui/words/language.ts";
import { toast, toastError } from "../../game/ui/controls/notices.tsx";
import { pickFiles } from "../../game/ui/page/user_files.ts";
import { downloadKeys, importKeys } from "../keys.ts";
import { closeOverlays } from "../overlays.ts";
import { TokenField } from "./token_field.tsx";

/** The secrets that let this browser change levels on a public server. */
export function KeysDialog(): VNode {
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
          onClick={() => pickKeys().catch(toastError)}
        />
      </div>
      <TokenField />
    </Dialog>
  );
}

async function pickKeys(): Promise<void> {
  const [file] = await pickFiles(false);
  if (file) toast(importKeys(await file.slice(0, LIMITS.levelBytes).text()));
}
