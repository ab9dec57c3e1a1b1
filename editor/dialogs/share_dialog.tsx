/** The player's Share dialog, with what only the editor can add: saving, and its own files. */
import { Download, PackagePlus, Save } from "lucide-preact";
import type { VNode } from "preact";
import { hrefs } from "../../game/app/routes.ts";
import { ShareDialog } from "../../game/app/share/share_dialog.tsx";
import { Button } from "../../game/ui/controls/button.tsx";
import { hasServer } from "../../game/ui/page/build_info.ts";
import { download } from "../../game/ui/page/user_files.ts";
import { t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";
import { provenLevel } from "../document/proven.ts";
import { save } from "../document/saving.ts";
import { addDocumentToPack } from "../library/gathered_pack.ts";
import { closeOverlays } from "../overlays.ts";
import { Pending } from "../pending.tsx";

export function ShareDocument({ doc }: { doc: LevelDocument }): VNode {
  const level = doc.level.value;
  const id = hasServer() && !doc.changed.value ? doc.saved.value?.id : undefined;
  const exports = doc.editor.exports?.filter(({ suits }) => suits?.(level) ?? true);
  return (
    <ShareDialog
      title={level.title}
      load={async () => ({ level: await provenLevel(doc) })}
      href={id && hrefs.level(id)}
      hasTable
      unfinished={doc.assessor.report.value.phase === "errors"}
      saveButton={hasServer() && <SaveButton doc={doc} />}
      onClose={closeOverlays}
    >
      {exports?.map(({ label, extension, write }) => (
        <Button
          key={label}
          icon={Download}
          label={t(label)}
          onClick={() => download(level.title, extension, write(level))}
        />
      ))}
      <Button
        icon={PackagePlus}
        label={t("library.addToPack")}
        onClick={() => addDocumentToPack(doc)}
      />
    </ShareDialog>
  );
}

function SaveButton({ doc }: { doc: LevelDocument }): VNode {
  const failure = doc.saveFailure.value?.reason;
  return (
    <>
      {failure && <Pending failure={failure} />}
      <Button
        kind="primary"
        icon={Save}
        label={t("share.saveForLink")}
        disabled={!!doc.saving.value}
        onClick={() => save(doc)}
      />
    </>
  );
}
