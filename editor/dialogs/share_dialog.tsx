import { Copy, Download, PackagePlus, Save } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { levelPng } from "../../game/app/picture.tsx";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import { isLoopback } from "../../game/library/challenges/address.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { t } from "../../game/ui/words/language.ts";
import { toast, toastError } from "../../game/ui/controls/notices.tsx";
import { buildInfo } from "../../game/ui/page/build_info.ts";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { download } from "../../game/ui/page/user_files.ts";
import type { LevelDocument } from "../document/document.ts";
import { provenLevel } from "../document/proven.ts";
import { save } from "../document/saving.ts";
import { downloadDocument } from "../downloads.ts";
import { addDocumentToPack } from "../library/gathered_pack.ts";
import { closeOverlays } from "../overlays.ts";
import { Pending } from "../pending.tsx";
import { playUrl } from "../playing.tsx";
import { shareLink } from "../share_link.ts";
import { QrCode } from "../../game/ui/controls/qr_code.tsx";

export function ShareDialog({ doc }: { doc: LevelDocument }): VNode {
  const level = doc.level.value;
  const link = useAsync(async () => ({ url: await shareLink(await provenLevel(doc)) }), [level]);
  return (
    <Dialog title={t("editor.share")} onClose={closeOverlays}>
      {doc.assessor.report.value.phase === "errors" && (
        <p class="note">{t("editor.shareUnfinished")}</p>
      )}
      <h3 class="caption">{t("editor.asFile")}</h3>
      <div class="row">
        <Button
          icon={Download}
          label={t("editor.levelFile")}
          onClick={() => downloadDocument(doc)}
        />
        <Button
          icon={Download}
          label={t("editor.pictureFile")}
          onClick={() => downloadPicture(level)}
        />
        {doc.editor.exports?.filter(({ suits }) => suits?.(level) ?? true).map((
          { label, extension, write },
        ) => (
          <Button
            key={label}
            icon={Download}
            label={t(label)}
            onClick={() => download(level.title, extension, write(level))}
          />
        ))}
        <Button
          icon={PackagePlus}
          label={t("editor.addToPack")}
          onClick={() => addDocumentToPack(doc)}
        />
      </div>
      <h3 class="caption">{t("editor.asLink")}</h3>
      {!link.value
        ? <Pending failure={link.failure} />
        : link.value.url
        ? <Link url={link.value.url} advice={t("editor.linkAdvice")} />
        : <NoLink doc={doc} />}
    </Dialog>
  );
}

/** A level that is saved on a server has an address there, however large it is. */
function NoLink({ doc }: { doc: LevelDocument }): VNode {
  if (buildInfo().hosting !== "server") {
    return <p class="note">{t("editor.tooLargeForLinkHere")}</p>;
  }
  const id = doc.changed.value ? undefined : doc.saved.value?.id;
  const failure = doc.saveFailure.value?.reason;
  return (
    <>
      {!id && <p class="note">{t("editor.tooLargeForLink")}</p>}
      {failure && <Pending failure={failure} />}
      {id ? <Link url={playUrl(id)} advice={t("editor.savedLinkAdvice")} /> : (
        <Button
          kind="primary"
          icon={Save}
          label={t("editor.saveForLink")}
          disabled={!!doc.saving.value}
          onClick={() => save(doc)}
        />
      )}
    </>
  );
}

function Link({ url, advice }: { url: string; advice: string }): VNode {
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      toast(message("editor.linkCopied"));
    } catch {
      // There is no clipboard to write to on plain HTTP, but the link is now selected.
      toast(message("editor.copyByHand"));
    }
  }

  return (
    <>
      <div class="field-with-button">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={t("editor.shareLink")}
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button kind="primary" icon={Copy} label={t("editor.copyLink")} onClick={copy} />
      </div>
      {isLoopback(url)
        ? <p class="note">{t("editor.loopback", { address: location.host })}</p>
        : <p class="muted">{advice}</p>}
      <QrCode text={url} />
    </>
  );
}

function downloadPicture(level: Level): void {
  levelPng(level).then((png) => download(level.title, "png", png), toastError);
}
