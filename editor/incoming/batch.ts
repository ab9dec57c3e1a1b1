/** Many files at once: every level in them becomes a draft. */
import { FEWEST_PHOTOS, levelsOfPhotos, readPhotos } from "../../game/app/files/photos.ts";
import type { Level, Problem } from "../../game/core/level.ts";
import { type Message, message } from "../../game/core/message.ts";
import type { FileToOpen } from "../../game/level/opened.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { isPicture } from "../../game/ui/pictures/photo.ts";
import { reasonOf } from "../../game/ui/words/language.ts";
import { createDraftWriter, type DraftWriter } from "../document/draft_writer.ts";
import { services } from "../services.ts";
import { readFile, takeKeys, titleAndLevels } from "./reading.ts";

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
  function arrive(file: string, level: Level, warnings: Problem[]): void {
    const draft = createDraftWriter(services().drafts);
    draft.write({ level, warnings });
    batch.arrivals.push({ file, level, warnings, draft });
  }
  for (const toOpen of files.filter(({ file }) => !isPicture(file))) {
    const { file } = toOpen;
    const about = (remark: Message): Message =>
      message("editor.aboutFile", { name: file.name, remark });
    try {
      const keysTaken = await takeKeys(file);
      if (keysTaken) {
        toast(keysTaken);
        continue;
      }
      const opened = await readFile(toOpen);
      const { warnings, imported } = opened;
      const { levels } = titleAndLevels(opened);
      const leftOut = opened.kind === "replay"
        ? [message("editor.movesLeftOut")]
        : imported?.leftOut ?? [];
      for (const level of levels) arrive(file.name, level, levels.length === 1 ? warnings : []);
      batch.leftOut.push(...leftOut.map(about));
      batch.warnings.push(...warnings.map(({ message }) => about(message)));
    } catch (error) {
      batch.refusals.push(about(reasonOf(error)));
    }
  }
  const pictures = files.map(({ file }) => file).filter(isPicture);
  const { photos, refusals } = await readPhotos(pictures);
  batch.refusals.push(...refusals);
  if (photos.length >= FEWEST_PHOTOS) {
    levelsOfPhotos(photos).forEach((level) => arrive("", level, []));
  } else if (photos.length > 0) {
    const name = pictures.map(({ name }) => name).join(", ");
    batch.refusals.push(
      message("editor.aboutFile", { name, remark: message("editor.pictureAlone") }),
    );
  }
  return batch;
}
