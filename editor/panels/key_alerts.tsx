import { Download, KeyRound } from "lucide-preact";
import type { VNode } from "preact";
import { editKeys } from "../../game/library/credentials.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { storageFailed } from "../../game/ui/page/stored.ts";
import { t } from "../../game/ui/words/language.ts";
import { Alert } from "../alert.tsx";
import { KeysDialog } from "../dialogs/keys_dialog.tsx";
import { downloadKeys, hasUncopiedKeys, isTokenStale, settleKeys } from "../keys.ts";
import { showDialog } from "../overlays.ts";

/** Keys that could be lost, and an admin token that no longer works. */
export function KeyAlerts(): VNode {
  const copy = <Button icon={Download} label={t("editor.copyKeys")} onClick={downloadKeys} />;
  const areUnkept = storageFailed.value && Object.keys(editKeys.value).length > 0;
  return (
    <>
      {areUnkept && <Alert text={t("editor.keysNotKept")}>{copy}</Alert>}
      {!areUnkept && hasUncopiedKeys.value && (
        <Alert advice text={t("editor.copyKeysAdvice")}>
          {copy}
          <Button kind="quiet" label={t("editor.notNow")} onClick={() => settleKeys()} />
        </Alert>
      )}
      {isTokenStale.value && (
        <Alert text={t("editor.tokenStale")}>
          <Button
            icon={KeyRound}
            label={t("editor.changeToken")}
            onClick={() => showDialog(<KeysDialog />)}
          />
        </Alert>
      )}
    </>
  );
}
