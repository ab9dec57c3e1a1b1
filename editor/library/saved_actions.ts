/** What the library's cards do to saved levels. Drafts and the open document are kept in step. */
import { message } from "../../game/core/message.ts";
import { t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";
import { markedTitle } from "../document/levels.ts";
import { noteStored } from "../document/saving.ts";
import type { Services } from "../services.ts";

export async function duplicateSaved(id: string, { library, toast }: Services): Promise<void> {
  const { level } = await library.load(id);
  const title = markedTitle(level.title, t("editor.copyMark"));
  await library.create({ ...level, title });
  toast(message("editor.savedToast", { title }));
}

/** The level's drafts take the new title and version, or saving one would be a conflict. */
export async function renameSaved(
  id: string,
  title: string,
  { library, drafts }: Services,
  open?: LevelDocument,
): Promise<void> {
  const { level, version } = await library.load(id);
  const to = { id, version: (await library.update(id, { ...level, title }, version)).version };
  const renaming = { from: { id, version }, to, title };
  open?.rename(renaming);
  drafts.tab.tell({ kind: "renamed", ...renaming });
  for (const { key, saved } of [...await drafts.list(), ...await drafts.trash()]) {
    if (saved?.id !== id || saved.version !== version) continue;
    await drafts.amend(key, (draft) => ({ saved: to, level: { ...draft.level, title } }));
  }
}

/** The open document becomes a draft that still names the level, which may yet be restored. */
export async function deleteSaved(
  id: string,
  services: Services,
  open?: LevelDocument,
): Promise<void> {
  await services.library.remove(id);
  if (open?.saved.peek()?.id === id) open.base.value = undefined;
}

export async function restoreSaved(
  id: string,
  { library }: Services,
  open?: LevelDocument,
): Promise<void> {
  await library.restore(id);
  if (open?.saved.peek()?.id === id) noteStored(open, await library.load(id));
}
