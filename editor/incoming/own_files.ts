/** Word lists and photos among what the editor is handed. They go to one dialog, and one pack. */
import { FEWEST_PHOTOS } from "../../game/app/files/photos.ts";
import { type Message, message } from "../../game/core/message.ts";
import type { FileToOpen, Opened } from "../../game/level/opened.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { isPicture } from "../../game/ui/pictures/photo.ts";
import { reasonOf } from "../../game/ui/words/language.ts";
import { addPhotos, addWords, change, fileNotes, making } from "../own/making.ts";
import { isMaking, openMaking } from "../own/own_dialog.tsx";
import { readFile, titleAndLevels } from "./reading.ts";

/** False if it is no word list. `isFile` says that its title is worth keeping. */
export function takeWords(opened: Opened, isFile: boolean): boolean {
  const words = opened.imported?.words;
  if (words === undefined) return false;
  openMaking();
  const { title } = titleAndLevels(opened);
  if (isFile && !making.peek().title) change({ title });
  // The list's own lines are named each time that it is read. These are about its file.
  const sheets = opened.imported!.leftOut.filter(({ key }) => key === "imports.leftSheets");
  fileNotes.value = [...fileNotes.peek(), ...sheets];
  for (const warning of opened.warnings) toast(warning.message);
  addWords(words);
  return true;
}

/** False unless the files are photos, with nothing that opens beside them but word lists. */
export async function takePhotos(files: FileToOpen[]): Promise<boolean> {
  const pictures = files.map(({ file }) => file).filter(isPicture);
  if (pictures.length < (isMaking() ? 1 : FEWEST_PHOTOS)) return false;
  const lists: Opened[] = [];
  const refusals: Message[] = [];
  for (const toOpen of files.filter(({ file }) => !isPicture(file))) {
    try {
      lists.push(await readFile(toOpen));
    } catch (error) {
      const remark = reasonOf(error);
      if (remark.key === "imports.isKeys") return false;
      refusals.push(message("editor.aboutFile", { name: toOpen.file.name, remark }));
    }
  }
  if (lists.some(({ imported }) => imported?.words === undefined)) return false;
  openMaking();
  fileNotes.value = [...fileNotes.peek(), ...refusals];
  for (const list of lists) takeWords(list, true);
  await addPhotos(pictures);
  return true;
}
