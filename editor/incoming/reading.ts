/** The reader and its importers, loaded only once there is something to open. */
import type { Opened, OpenOptions } from "../../game/level/opened.ts";
import { t } from "../../game/ui/words/language.ts";

export async function readFile(file: File, options?: OpenOptions): Promise<Opened> {
  const { openFile } = await import("../../game/level/open.ts");
  return openFile(file, options);
}

export async function readText(text: string, options?: OpenOptions): Promise<Opened> {
  const { openAnything } = await import("../../game/level/open.ts");
  return openAnything(text, { ...options, fileName: t("editor.untitled") });
}
