/** What the author is told when their work could not be kept or saved, or is at risk. */
import { ArchiveRestore, Download, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { say, t } from "../../game/ui/words/language.ts";
import { Alert } from "../alert.tsx";
import type { LevelDocument, SaveFailure } from "../document/document.ts";
import { save, saveAsCopy } from "../document/saving.ts";
import { downloadDocument } from "../downloads.ts";
import { frameActions } from "../frame_actions.tsx";
import { KeyAlerts } from "./key_alerts.tsx";

export function Trouble({ doc }: { doc?: LevelDocument }): VNode {
  const failure = doc?.saveFailure.value;
  return (
    <div class="troubles">
      {doc?.services.drafts.state.value === "failed" && doc.changed.value && (
        <Alert text={t("editor.storageFailed")}>
          <DownloadButton doc={doc} />
        </Alert>
      )}
      <KeyAlerts />
      {doc && failure?.kind === "other" && (
        <Alert text={t("editor.saveFailed", { reason: failure.reason })}>
          <DownloadButton doc={doc} />
          <ActionButton
            action={frameActions(doc).save}
            icon={RotateCw}
            label={t("editor.tryAgain")}
            shortcut={undefined}
          />
        </Alert>
      )}
      {doc && failure && failure.kind !== "other" && <ConflictDialog doc={doc} {...failure} />}
    </div>
  );
}

function ConflictDialog({ doc, kind, reason }: SaveFailure & { doc: LevelDocument }): VNode {
  const { library } = doc.services;
  const close = (): void => doc.saveFailure.value = undefined;
  const isStale = kind === "stale";
  const { value: trashed } = useAsync(
    async () =>
      isStale ? undefined : (await library.trash()).find(({ id }) => id === doc.saved.peek()?.id),
    [isStale],
  );
  return (
    <Dialog title={t(isStale ? "editor.staleTitle" : "editor.barredTitle")} onClose={close}>
      <p>
        {isStale
          ? t("editor.staleAdvice")
          : trashed
          ? t("library.trashed", { title: trashed.title })
          : say(reason)}
      </p>
      <div class="actions">
        {trashed && (
          <Button
            icon={ArchiveRestore}
            label={t("editor.restoreAndSave")}
            onClick={() => library.restore(trashed.id).then(() => save(doc), toastError)}
          />
        )}
        <DownloadButton doc={doc} />
        <Button
          kind="primary"
          autofocus
          label={t(isStale ? "editor.keepBoth" : "editor.saveCopy")}
          onClick={() => saveAsCopy(doc)}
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
