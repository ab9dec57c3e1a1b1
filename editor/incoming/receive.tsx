/** What the editor does with the files and text that it is handed. */
import { type Message, message } from "../../game/core/message.ts";
import type { FileToOpen, Opened, OpenOptions } from "../../game/level/opened.ts";
import { gameName, reasonOf } from "../../game/ui/words/language.ts";
import { toast, toastError } from "../../game/ui/controls/notices.tsx";
import { pickFiles } from "../../game/ui/page/user_files.ts";
import { isPicture } from "../../game/ui/pictures/photo.ts";
import { openDocument, openSource } from "../document/open_document.ts";
import { showDialog } from "../overlays.ts";
import { watch } from "../playing.tsx";
import { ShapeDialog } from "../start/shape_dialog.tsx";
import { BatchDialog } from "./batch_dialog.tsx";
import { gameCopiedFrom } from "./copied.ts";
import { ImportDialog } from "./import_dialog.tsx";
import { takePhotos, takeWords } from "./own_files.ts";
import { PackDialog } from "./pack_dialog.tsx";
import { filesToOpen, readFile, readText, takeKeys } from "./reading.ts";

/** Where a file or text came from, and how to read it again with other choices. */
interface Incoming {
  content: Blob;
  read(choices?: OpenOptions): Promise<Opened>;
  refusal(reason: Message): Message;
  /** Puts it into the open level instead of making a new one. */
  pasteInstead?(): void;
}

/** Several cells from a spreadsheet, one character each, with a letter among them. */
const BLOCK_OF_LETTERS = /^(?=[^]*[a-z])\S((\t|\r?\n)\S)+\s*$/i;

export async function pickAndOpen(): Promise<void> {
  await receiveFiles(await pickFiles());
}

export async function receiveFiles(dropped: File[]): Promise<void> {
  const files = await filesToOpen(dropped).catch(toastError) ?? [];
  if (await takePhotos(files)) return;
  if (files.length > 1) showDialog(<BatchDialog key={files} files={files} />);
  else if (files.length === 1) await receiveFile(files[0]);
}

export function receiveText(text: string, pasteInstead?: () => void): Promise<void> {
  return receive({
    content: new Blob([text]),
    read: (choices) => readText(text, choices),
    refusal: (reason) => message("editor.cannotPaste", { reason }),
    pasteInstead,
  });
}

/**
 * Text pasted on a level of `game`. `paste` puts it into the level, and tells whether it could.
 * Letters that were not copied in the editor may stand for anything, so they are previewed first.
 */
export function receivePaste(text: string, game: string, paste: (text: string) => boolean): void {
  const source = gameCopiedFrom(text);
  const refuse = (reason: Message): void => void toast(reason, { kind: "error" });
  if (!source && text.length < 10_000 && BLOCK_OF_LETTERS.test(text)) {
    void receiveText(text, () => paste(text) || refuse(message("imports.doesNotPaste")));
  } else if (paste(text)) return;
  else if (!source || source === game) void receiveText(text);
  else refuse(message("editor.copiedElsewhere", { game: gameName(source) }));
}

async function receiveFile(toOpen: FileToOpen): Promise<void> {
  const { file } = toOpen;
  if (isPicture(file)) {
    const game = openDocument.peek()?.level.peek().game;
    return showDialog(<ShapeDialog key={file} picture={file} game={game} />);
  }
  await receive({
    content: file,
    read: (choices) => readFile(toOpen, choices),
    refusal: (reason) => message("editor.cannotOpen", { name: file.name, reason }),
  });
}

async function receive({ content, read, refusal, pasteInstead }: Incoming): Promise<void> {
  try {
    const keysTaken = await takeKeys(content);
    if (keysTaken) return void toast(keysTaken);
    const opened = await read();
    if (takeWords(opened, content instanceof File)) return;
    if (opened.kind === "pack") return showDialog(<PackDialog key={opened} {...opened} />);
    if (opened.kind === "level") {
      const { level, warnings, imported } = opened;
      if (!imported) return await openSource({ level, warnings });
      const first = { level, warnings, imported };
      return showDialog(<ImportDialog key={opened} {...{ first, read, pasteInstead }} />);
    }
    watch(opened.replay);
    const run = (): void => void openSource({ level: opened.replay.level });
    toast(message("editor.isReplay"), { action: { label: message("editor.editItsLevel"), run } });
  } catch (error) {
    toast(refusal(reasonOf(error)), { kind: "error" });
  }
}
