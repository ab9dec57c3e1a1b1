/** What the author is told when their work could not be kept or saved. */
import { Download, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { editKeys } from "../../game/library/credentials.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { say, t } from "../../game/ui/words/language.ts";
import { storageFailed } from "../../game/ui/page/stored.ts";
import { Alert } from "../alert.tsx";
import type { LevelDocument } from "../document/document.ts";
import { draftState } from "../document/drafts.ts";
import { save, saveAsCopy, type SaveFailure, saveFailure } from "../document/saving.ts";
import { downloadDocument, downloadKeys } from "../downloads.ts";

export function Trouble({ doc }: { doc: LevelDocument }): VNode {
  const failure = saveFailure.value?.doc === doc ? saveFailure.value : undefined;
  return (
    <div class="troubles">
      {draftState.value === "failed" && doc.changed.value && (
        <Alert text={t("editor.storageFailed")}>
          <DownloadButton doc={doc} />
        </Alert>
      )}
      {storageFailed.value && Object.keys(editKeys.value).length > 0 && (
        <Alert text={t("editor.keysNotKept")}>
          <Button icon={Download} label={t("editor.exportKeys")} onClick={downloadKeys} />
        </Alert>
      )}
      {failure?.kind === "other" && (
        <Alert text={t("editor.saveFailed", { reason: failure.reason })}>
          <DownloadButton doc={doc} />
          <Button
            icon={RotateCw}
            label={t("editor.tryAgain")}
            onClick={() =>
              save(doc)}
          />
        </Alert>
      )}
      {failure && failure.kind !== "other" && <ConflictDialog {...failure} />}
    </div>
  );
}

function ConflictDialog({ doc, kind, reason }: SaveFailure): VNode {
  const close = (): void => saveFailure.value = undefined;
  const isStale = kind === "stale";
  return (
    <Dialog title={t(isStale ? "editor.staleTitle" : "editor.barredTitle")} onClose={close}>
      <p>{isStale ? t("editor.staleAdvice") : say(reason)}</p>
      <div class="actions">
        <DownloadButton doc={doc} />
        <Button
          kind="primary"
          autofocus
          label={t(isStale ? "editor.keepBoth" : "editor.saveCopy")}
          onClick={() => {
            close();
            void saveAsCopy(doc);
          }}
        />
      </div>
    </Dialog>
  );
}

function DownloadButton({ doc }: { doc: LevelDocument }): VNode {
  return (
    <Button
      icon={Download}
      label={t("editor.download")}
      onClick={() => downloadDocument(doc)}
    />
  );
}
