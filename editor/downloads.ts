import type { Level, Pack } from "../game/core/level.ts";
import { writeLevel, writePack } from "../game/level/write.ts";
import { toastError } from "../game/ui/controls/notices.tsx";
import { commitFields } from "../game/ui/controls/typing.ts";
import { download } from "../game/ui/page/user_files.ts";
import type { LevelDocument } from "./document/document.ts";
import { provenLevel } from "./document/proven.ts";

// The writer is loaded with the page, since a download is the way out when the server is gone.
export async function downloadLevel(level: Level): Promise<void> {
  download(level.title, "json", await writeLevel(level));
}

export async function downloadPack(pack: Pack): Promise<void> {
  download(pack.title, "json", await writePack(pack));
}

export function downloadDocument(doc: LevelDocument): void {
  if (commitFields()) provenLevel(doc).then(downloadLevel).catch(toastError);
}
