import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../../ui/controls/button.tsx";
import { SwitchField } from "../../../ui/controls/fields.tsx";
import { t } from "../../../ui/words/language.ts";
import { toast, toastError } from "../../../ui/controls/notices.tsx";
import { pickFiles } from "../../../ui/page/user_files.ts";
import { loadOpening } from "../../files/file_intake.tsx";
import { relaxed } from "../../progress/preferences.ts";

export function ProgressSettings(): VNode {
  return (
    <section class="stack">
      <h3 class="caption">{t("app.progress")}</h3>
      <SwitchField
        label={t("app.relaxed")}
        value={relaxed.value}
        onChange={(on) => relaxed.value = on}
      />
      <div class="row">
        <Button
          icon={Download}
          label={t("app.exportProgress")}
          onClick={() => save().catch(toastError)}
        />
        <Button
          icon={Upload}
          label={t("app.importProgress")}
          onClick={() => load().catch(toastError)}
        />
      </div>
    </section>
  );
}

async function save(): Promise<void> {
  (await loadOpening()).exportProgress();
}

async function load(): Promise<void> {
  const [file] = await pickFiles(false);
  if (!file) return;
  const { importProgressFile } = await loadOpening();
  toast(await importProgressFile(file));
}
