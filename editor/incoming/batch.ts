/** Many files at once: every level in them becomes a draft. */
import type { Level, Problem } from "../../game/core/level.ts";
import { type Message, message, Refusal } from "../../game/core/message.ts";
import type { FileToOpen } from "../../game/level/opened.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { reasonOf } from "../../game/ui/words/language.ts";
import { createDraftWriter, type DraftWriter } from "../document/draft_writer.ts";
import { isPicture } from "../start/pixels.ts";
import { readFile, takeKeys } from "./reading.ts";

export interface Arrival {
  file: string;
  level: Level;
  warnings: Problem[];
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

export async function importAll(files: FileToOpen[]): Promise<Batch> {
  const batch: Batch = { arrivals: [], refusals: [], leftOut: [], warnings: [] };
  for (const toOpen of files) {
    const { file } = toOpen;
    const about = (remark: Message): Message =>
      message("editor.aboutFile", { name: file.name, remark });
    try {
      const keysTaken = await takeKeys(file);
      if (keysTaken) {
        toast(keysTaken);
        continue;
      }
      const { levels, warnings, leftOut } = await contentOf(toOpen);
      for (const level of levels) {
        const draft = createDraftWriter();
        const content = { level, warnings: levels.length === 1 ? warnings : [] };
        draft.write(content);
        batch.arrivals.push({ file: file.name, ...content, draft });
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
  toOpen: FileToOpen,
): Promise<{ levels: Level[]; warnings: Problem[]; leftOut: Message[] }> {
  if (isPicture(toOpen.file)) throw new Refusal(message("editor.pictureAlone"));
  const opened = await readFile(toOpen);
  const { warnings, imported: { leftOut = [] } = {} } = opened;
  if (opened.kind === "pack") return { levels: opened.pack.levels, warnings, leftOut };
  if (opened.kind === "level") return { levels: [opened.level], warnings, leftOut };
  return { levels: [opened.replay.level], warnings, leftOut: [message("editor.movesLeftOut")] };
}
