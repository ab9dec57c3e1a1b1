/** Takes the player to whatever they picked, dropped or pasted. */
import type { Level } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import { openAnything, openFile } from "../../level/open.ts";
import type { Opened } from "../../level/opened.ts";
import { encodeShare } from "../../level/share.ts";
import { reasonOf, t } from "../../ui/words/language.ts";
import { toast } from "../../ui/controls/notices.tsx";
import { go } from "../../ui/page/route.ts";
import { keepPack, keepReplay } from "./opened_files.ts";
import { hrefs } from "../routes.ts";

export interface Refused {
  file: string;
  reason: Message;
}

/** A level that is stored nowhere travels in its address, so that a reload finds it again. */
export async function playLevel(level: Level): Promise<void> {
  go(hrefs.shared(await encodeShare(level)));
}

export async function openText(text: string): Promise<void> {
  await visit(await openAnything(text));
}

/** Several files become one pack. Gives those that could not be opened. */
export async function openFiles(files: File[]): Promise<Refused[]> {
  const good: Opened[] = [];
  const refused: Refused[] = [];
  for (const file of files) {
    try {
      const opened = await openFile(file);
      if (opened.kind !== "replay" || files.length === 1) good.push(opened);
      else refused.push({ file: file.name, reason: message("app.replayAlone") });
    } catch (error) {
      refused.push({ file: file.name, reason: reasonOf(error) });
    }
  }
  if (good.length > 0) await visit(good.length === 1 ? good[0] : asPack(good));
  return refused;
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
  return { kind: "pack", pack, warnings: files.flatMap(({ warnings }) => warnings) };
}

async function visit(opened: Opened): Promise<void> {
  if (opened.kind === "level") await playLevel(opened.level);
  else if (opened.kind === "pack") go(hrefs.pack(await keepPack(opened.pack)));
  else go(hrefs.openedReplay(await keepReplay(opened.replay)));
  const leftOut = opened.kind === "level" ? opened.imported?.leftOut ?? [] : [];
  const notes = [...opened.warnings.map((warning) => warning.message), ...leftOut];
  if (notes.length > 0) {
    toast(message("app.openedWithNotes", { count: notes.length, first: notes[0] }));
  }
}
