/** The reader and its importers, loaded only once there is something to open. */
import type { Level } from "../../game/core/level.ts";
import { LIMITS } from "../../game/core/limits.ts";
import type { Message } from "../../game/core/message.ts";
import type { FileToOpen, Opened, OpenOptions } from "../../game/level/opened.ts";
import { isKeysFile } from "../../game/library/credentials.ts";
import { t } from "../../game/ui/words/language.ts";
import { importKeys } from "../keys.ts";

const reader = () => import("../../game/level/open.ts");

/** The files to open, less the tilesets and templates that go with a map among them. */
export async function filesToOpen(files: File[]): Promise<FileToOpen[]> {
  return (await reader()).groupFiles(files);
}

export async function readFile(
  { file, options }: FileToOpen,
  choices?: OpenOptions,
): Promise<Opened> {
  return (await reader()).openFile(file, { ...options, ...choices });
}

export async function readText(text: string, choices?: OpenOptions): Promise<Opened> {
  return (await reader()).openAnything(text, {
    ...choices,
    fileName: t("editor.untitled"),
    listTitle: t("imports.wordsTitle"),
  });
}

/** Takes in a file of edit keys, and says so. Gives nothing for any other file. */
export async function takeKeys(file: Blob): Promise<Message | undefined> {
  const text = file.size > LIMITS.levelBytes ? "" : await file.text();
  if (isKeysFile(text)) return importKeys(text);
}

/** A replay gives the level that it was played on. */
export function titleAndLevels(opened: Opened): { title: string; levels: Level[] } {
  if (opened.kind === "pack") return opened.pack;
  const { level } = opened.kind === "level" ? opened : opened.replay;
  return { title: level.title, levels: [level] };
}
