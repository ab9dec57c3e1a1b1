/** Many files at once: every level in them becomes a draft. */
import type { Level, Problem } from "../../game/core/level.ts";
import { type Message, message, Refusal } from "../../game/core/message.ts";
import { reasonOf } from "../../game/ui/words/language.ts";
import { createDraftWriter, type DraftWriter } from "../document/draft_writer.ts";
import { isPicture } from "../start/pixels.ts";
import { readFile } from "./reading.ts";

export interface Arrival {
  file: string;
  level: Level;
  draft: DraftWriter;
  /** Set once the level has been saved, and its draft is gone. */
  id?: string;
}

export interface Batch {
  arrivals: Arrival[];
  /** Each of these messages names its file. */
  refusals: Message[];
  leftOut: Message[];
  warnings: Message[];
}

export async function importAll(files: File[]): Promise<Batch> {
  const batch: Batch = { arrivals: [], refusals: [], leftOut: [], warnings: [] };
  for (const file of files) {
    const about = (remark: Message): Message =>
      message("editor.aboutFile", { name: file.name, remark });
    try {
      const { levels, warnings, leftOut } = await contentOf(file);
      for (const level of levels) {
        const draft = createDraftWriter();
        draft.write({ level, warnings: levels.length === 1 ? warnings : [] });
        batch.arrivals.push({ file: file.name, level, draft });
      }
      batch.leftOut.push(...leftOut.map(about));
      batch.warnings.push(...warnings.map(({ message }) => about(message)));
    } catch (error) {
      batch.refusals.push(about(reasonOf(error)));
    }
  }
  return batch;
}

async function contentOf(
  file: File,
): Promise<{ levels: Level[]; warnings: Problem[]; leftOut: Message[] }> {
  if (isPicture(file)) throw new Refusal(message("editor.pictureAlone"));
  const opened = await readFile(file);
  const { warnings } = opened;
  if (opened.kind === "pack") return { levels: opened.pack.levels, warnings, leftOut: [] };
  if (opened.kind === "level") {
    return { levels: [opened.level], warnings, leftOut: opened.imported?.leftOut ?? [] };
  }
  return { levels: [opened.replay.level], warnings, leftOut: [message("editor.movesLeftOut")] };
}
