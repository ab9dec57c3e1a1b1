/** Takes the player to whatever they picked, dropped or pasted. */
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Level } from "../../core/level.ts";
import { LIMITS } from "../../core/limits.ts";
import { message } from "../../core/message.ts";
import { groupFiles, openAnything, openFile } from "../../level/open.ts";
import type { Opened } from "../../level/opened.ts";
import { importEditKeys, isKeysFile } from "../../library/credentials.ts";
import { reasonOf, t } from "../../ui/words/language.ts";
import { toast } from "../../ui/controls/notices.tsx";
import { go, redirect } from "../../ui/page/route.ts";
import { isPicture } from "../../ui/pictures/photo.ts";
import { addressOf } from "./level_address.ts";
import { forgetPack, keepPack, keepReplay, recallPack } from "./opened_files.ts";
import { ReadingDialog, type Refused, RefusedDialog } from "./opening_dialogs.tsx";
import { FEWEST_PHOTOS, levelsOfPhotos, readPhotos, withProofs } from "./photos.ts";
import { beginVisit } from "../pages/play/visit.ts";
import { importProgress, isProgress } from "../progress/progress_file.ts";
import { hrefs } from "../routes.ts";

// Loaded with this module, since every further script costs the first level some bytes.
export { exportProgress, importProgressFile } from "../progress/progress_file.ts";

/** Holds the dialog that lies over the page, if any. */
type DialogSlot = Signal<VNode | undefined>;

/** The pack last made here from words or photos. More of them, given on its page, join it. */
let ownPackId: string | undefined;

/** Starts a new game of a level, even if it has a paused one. */
export async function playAnew(level: Level): Promise<void> {
  go(await addressOf(level));
  beginVisit(true);
}

export async function openText(text: string, dialog: DialogSlot): Promise<void> {
  if (await takeIn(text)) return;
  const opened = await openAnything(text, { listTitle: t("imports.wordsTitle") });
  await show([await provenIfWords(opened)], dialog);
}

/** Several files become one pack. Those that could not be opened are listed first. */
export async function openFiles(files: File[], dialog: DialogSlot): Promise<void> {
  const good: Opened[] = [];
  const refused: Refused[] = [];
  const grouped = await groupFiles(files);
  for (const { file, options } of grouped.filter(({ file }) => !isPicture(file))) {
    try {
      if (file.size <= LIMITS.packBytes && await takeIn(await file.text())) continue;
      const opened = await provenIfWords(await openFile(file, options));
      if (opened.kind !== "replay" || grouped.length === 1) good.push(opened);
      else refused.push({ file: file.name, reason: message("app.replayAlone") });
    } catch (error) {
      refused.push({ file: file.name, reason: reasonOf(error) });
    }
  }
  const pictures = grouped.map(({ file }) => file).filter(isPicture);
  const levels = pictures.length > 0 ? await fromPhotos(pictures, refused, dialog) : [];
  if (!levels) return;
  const imported = { source: message("imports.photosTitle"), leftOut: [], isOwn: true };
  good.push(...levels.map((level): Opened => ({ kind: "level", level, warnings: [], imported })));
  if (refused.length > 0) {
    await tell(t("app.filesRefused", { count: refused.length }), refused, dialog);
  }
  if (good.length > 0) await show(good, dialog);
}

/** Adds to `refused`. Gives nothing if the player cancels. */
async function fromPhotos(
  files: File[],
  refused: Refused[],
  dialog: DialogSlot,
): Promise<Level[] | undefined> {
  const reading = new AbortController();
  try {
    const { photos, refusals } = await readPhotos(files, {
      signal: reading.signal,
      onProgress: (at) => dialog.value = <ReadingDialog {...at} onCancel={() => reading.abort()} />,
    });
    if (reading.signal.aborted) return undefined;
    refused.push(...refusals.map((reason) => ({ reason })));
    if (photos.length >= FEWEST_PHOTOS) return await withProofs(levelsOfPhotos(photos));
    if (photos.length > 0) refused.push({ reason: message("imports.onePhoto") });
    return [];
  } finally {
    dialog.value = undefined;
  }
}

/** Waits until the player has read it: a level's own dialog would come up over it. */
async function tell(title: string, refused: Refused[], dialog: DialogSlot): Promise<void> {
  await new Promise<void>((close) => {
    dialog.value = <RefusedDialog title={title} refused={refused} onClose={() => close()} />;
  });
  dialog.value = undefined;
}

/** Adds progress or edit keys to this browser's. False if the text is neither. */
async function takeIn(text: string): Promise<boolean> {
  if (isProgress(text)) toast(await importProgress(text));
  else if (isKeysFile(text)) toast(message("app.keysImported", { count: importEditKeys(text) }));
  else return false;
  return true;
}

async function provenIfWords(opened: Opened): Promise<Opened> {
  if (!opened.imported?.isOwn || opened.kind === "replay") return opened;
  const levels = await withProofs(levelsIn(opened));
  return opened.kind === "level"
    ? { ...opened, level: levels[0] }
    : { ...opened, pack: { ...opened.pack, levels } };
}

function levelsIn(opened: Opened): Level[] {
  return opened.kind === "level"
    ? [opened.level]
    : opened.kind === "pack"
    ? opened.pack.levels
    : [];
}

async function show(sources: Opened[], dialog: DialogSlot): Promise<void> {
  const notes = sources.flatMap(({ warnings, imported }) => [
    ...warnings.map((warning) => warning.message),
    ...imported?.leftOut ?? [],
  ]);
  const isOwn = sources.every(({ imported }) => imported?.isOwn);
  // A toast has room for one note, and each line that a list loses must be named.
  const listsNotes = isOwn && notes.length > 1;
  if (listsNotes) {
    await tell(t("imports.leftOutOfList"), notes.map((reason) => ({ reason })), dialog);
  }
  const [first] = sources;
  const growing = isOwn && ownPackId && location.hash === hrefs.pack(ownPackId) ? ownPackId : "";
  if (sources.length > 1 || growing || first.kind === "pack") {
    await showPack(sources, isOwn, growing);
  } else if (first.kind === "level") go(await addressOf(first.level));
  else go(hrefs.openedReplay(await keepReplay(first.replay)));
  if (notes.length > 0 && !listsNotes) {
    toast(message("app.openedWithNotes", { count: notes.length, first: notes[0] }));
  }
}

/** `growing` is the id of a pack that the levels join, or empty. */
async function showPack(sources: Opened[], isOwn: boolean, growing: string): Promise<void> {
  const [first] = sources;
  const title = t(isOwn ? "imports.ownTitle" : "app.openedFiles");
  const base = growing
    ? await recallPack(growing)
    : sources.length === 1 && first.kind === "pack"
    ? { ...first.pack, levels: [] }
    : { format: 1 as const, title, author: "", description: "", levels: [] };
  const id = await keepPack({ ...base, levels: [...base.levels, ...sources.flatMap(levelsIn)] });
  if (isOwn) ownPackId = id;
  (growing ? redirect : go)(hrefs.pack(id));
  if (growing) await forgetPack(growing);
}
