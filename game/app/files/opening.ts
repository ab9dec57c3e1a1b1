/** Takes the player to whatever they picked, dropped or pasted. */
import type { Level } from "../../core/level.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Message, message } from "../../core/message.ts";
import { groupFiles, openAnything, openFile } from "../../level/open.ts";
import type { Opened } from "../../level/opened.ts";
import { encodeShare } from "../../level/share.ts";
import { importEditKeys, isKeysFile } from "../../library/credentials.ts";
import { reasonOf, t } from "../../ui/words/language.ts";
import { toast } from "../../ui/controls/notices.tsx";
import { go } from "../../ui/page/route.ts";
import { keepPack, keepReplay } from "./opened_files.ts";
import { beginVisit } from "../pages/play/visit.ts";
import { importProgress, isProgress } from "../progress/progress_file.ts";
import { hrefs } from "../routes.ts";

// Loaded with this module, since every further script costs the first level some bytes.
export { exportProgress, importProgressFile } from "../progress/progress_file.ts";

export interface Refused {
  file: string;
  reason: Message;
}

/** A level that is stored nowhere travels in its address, so that a reload finds it again. */
async function playLevel(level: Level): Promise<void> {
  go(hrefs.shared(await encodeShare(level)));
}

/** Starts a new game of a level, even if it has a paused one. */
export async function playAnew(level: Level): Promise<void> {
  await playLevel(level);
  beginVisit(true);
}

export async function openText(text: string): Promise<void> {
  if (!await takeIn(text)) await show(await openAnything(text));
}

/** Several files become one pack. Gives those that could not be opened. */
export async function openFiles(files: File[]): Promise<Refused[]> {
  const good: Opened[] = [];
  const refused: Refused[] = [];
  const grouped = await groupFiles(files);
  for (const { file, options } of grouped) {
    try {
      if (file.size <= LIMITS.packBytes && await takeIn(await file.text())) continue;
      const opened = await openFile(file, options);
      if (opened.kind !== "replay" || grouped.length === 1) good.push(opened);
      else refused.push({ file: file.name, reason: message("app.replayAlone") });
    } catch (error) {
      refused.push({ file: file.name, reason: reasonOf(error) });
    }
  }
  if (good.length > 0) await show(good.length === 1 ? good[0] : asPack(good), good);
  return refused;
}

/** Adds progress or edit keys to this browser's. False if the text is neither. */
async function takeIn(text: string): Promise<boolean> {
  if (isProgress(text)) toast(await importProgress(text));
  else if (isKeysFile(text)) toast(message("app.keysImported", { count: importEditKeys(text) }));
  else return false;
  return true;
}

function asPack(files: Opened[]): Opened {
  const levels = files.flatMap((opened) =>
    opened.kind === "level" ? [opened.level] : opened.kind === "pack" ? opened.pack.levels : []
  );
  const pack = {
    format: 1,
    title: t("app.openedFiles"),
    author: "",
    description: "",
    levels,
  } as const;
  return { kind: "pack", pack, warnings: [] };
}

/** `sources` are the files that it was made of, whose notes are told. */
async function show(opened: Opened, sources = [opened]): Promise<void> {
  if (opened.kind === "level") await playLevel(opened.level);
  else if (opened.kind === "pack") go(hrefs.pack(await keepPack(opened.pack)));
  else go(hrefs.openedReplay(await keepReplay(opened.replay)));
  const notes = sources.flatMap(({ warnings, imported }) => [
    ...warnings.map((warning) => warning.message),
    ...imported?.leftOut ?? [],
  ]);
  if (notes.length > 0) {
    toast(message("app.openedWithNotes", { count: notes.length, first: notes[0] }));
  }
}
