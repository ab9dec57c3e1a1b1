/** What the editor does with the files and text that it is handed. */
import { message } from "../../game/core/message.ts";
import type { Opened, OpenOptions } from "../../game/level/opened.ts";
import { reasonOf } from "../../game/ui/words/language.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { pickFiles } from "../../game/ui/page/user_files.ts";
import { openDocument, openSource } from "../document/open_document.ts";
import { showDialog } from "../overlays.ts";
import { watch } from "../playing.tsx";
import { isPicture } from "../start/pixels.ts";
import { ShapeDialog } from "../start/shape_dialog.tsx";
import { BatchDialog } from "./batch_dialog.tsx";
import { ImportDialog } from "./import_dialog.tsx";
import { PackDialog } from "./pack_dialog.tsx";
import { readFile, readText } from "./reading.ts";

export async function pickAndOpen(): Promise<void> {
  await receiveFiles(await pickFiles());
}

export async function receiveFiles(files: File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (files.length > 1) return showDialog(<BatchDialog key={files} files={files} />);
  if (!isPicture(file)) return await receive((options) => readFile(file, options), file.name);
  showDialog(
    <ShapeDialog key={file} picture={file} game={openDocument.peek()?.level.peek().game} />,
  );
}

export function receiveText(text: string): Promise<void> {
  return receive((options) => readText(text, options));
}

async function receive(
  read: (options?: OpenOptions) => Promise<Opened>,
  name?: string,
): Promise<void> {
  try {
    const opened = await read();
    if (opened.kind === "pack") return showDialog(<PackDialog key={opened} {...opened} />);
    if (opened.kind === "level") {
      const { level, warnings, imported } = opened;
      if (!imported) return await openSource({ level, warnings });
      return showDialog(
        <ImportDialog key={opened} first={{ level, warnings, imported }} read={read} />,
      );
    }
    watch(opened.replay);
    const run = (): void => void openSource({ level: opened.replay.level });
    toast(message("editor.isReplay"), { action: { label: message("editor.editItsLevel"), run } });
  } catch (error) {
    const reason = reasonOf(error);
    const text = name
      ? message("editor.cannotOpen", { name, reason })
      : message("editor.cannotPaste", { reason });
    toast(text, { kind: "error" });
  }
}
