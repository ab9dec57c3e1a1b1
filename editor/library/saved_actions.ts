/** What the library's cards do to saved levels. The open document is kept in step. */
import { batch } from "@preact/signals";
import { message } from "../../game/core/message.ts";
import { library } from "../../game/library/current.ts";
import type { LevelEntry, Saved } from "../../game/library/library.ts";
import { t } from "../../game/ui/words/language.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import type { Base, LevelDocument } from "../document/document.ts";
import { markedTitle } from "../document/levels.ts";
import { openDocument } from "../document/open_document.ts";
import { detach } from "../document/saving.ts";
import { changeStored } from "./listing.ts";

/** What each document belonged to before its level was deleted. */
const orphans = new WeakMap<LevelDocument, { saved?: Saved; base?: Base }>();

export async function duplicateSaved(id: string): Promise<void> {
  const { level } = await library().load(id);
  const title = markedTitle(level.title, t("editor.copyMark"));
  await library().create({ ...level, title });
  toast(message("editor.savedToast", { title }));
}

export async function renameSaved(id: string, title: string): Promise<void> {
  const { level, version } = await library().load(id);
  const renamed = await library().update(id, { ...level, title }, version);
  const doc = documentOf(id);
  if (doc?.saved.peek()?.version !== version) return;
  const base = doc.changed.peek() ? undefined : doc.base.peek();
  batch(() => {
    doc.edit({ title });
    doc.saved.value = { id, version: renamed.version };
    doc.base.value = base && { ...base, level: doc.level.peek() };
  });
}

export async function deleteSaved({ id, title }: LevelEntry): Promise<void> {
  await library().remove(id);
  const doc = documentOf(id);
  if (doc) {
    orphans.set(doc, { saved: doc.saved.peek(), base: doc.base.peek() });
    detach(doc);
  }
  const run = (): void => void changeStored(() => restoreSaved(id));
  toast(message("editor.trashed", { title }), {
    action: { label: message("editor.restore"), run },
  });
}

/** The open document gets its level back, or its next save would make a second one. */
export async function restoreSaved(id: string): Promise<void> {
  await library().restore(id);
  const doc = openDocument.peek();
  const before = doc && !doc.saved.peek() ? orphans.get(doc) : undefined;
  if (!doc || before?.saved?.id !== id) return;
  batch(() => {
    doc.saved.value = before.saved;
    doc.base.value = before.base;
  });
}

function documentOf(id: string): LevelDocument | undefined {
  const doc = openDocument.peek();
  return doc?.saved.peek()?.id === id ? doc : undefined;
}
