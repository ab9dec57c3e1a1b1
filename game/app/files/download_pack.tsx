import { Download } from "lucide-preact";
import type { VNode } from "preact";
import type { Pack } from "../../core/level.ts";
import { Button } from "../../ui/controls/button.tsx";
import { toastError } from "../../ui/controls/notices.tsx";
import { download } from "../../ui/page/user_files.ts";
import { t } from "../../ui/words/language.ts";

/** A pack that was made in the player has no file until this gives it one. */
export function DownloadPack({ pack }: { pack: Pack }): VNode {
  async function handOver(): Promise<void> {
    const { writePack } = await import("../../level/write.ts");
    download(pack.title, "json", await writePack(pack));
  }
  return (
    <Button
      compact="narrow"
      icon={Download}
      label={t("imports.download")}
      onClick={() => handOver().catch(toastError)}
    />
  );
}
