/** New levels that begin as other levels. */
import { batch } from "@preact/signals";
import type { Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import { storedSignal } from "../../game/ui/page/stored.ts";
import { t, wordingOf } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "./document.ts";
import { markedTitle } from "./levels.ts";
import { noteStored } from "./saving.ts";

/** The name that the author last gave, which their new levels start with. */
export const authorName = storedSignal("author", "");

/** A template or a shape as the author's own new level. */
export function startedFrom(level: Level, title = t("editor.untitled")): Level {
  return { ...level, title, author: authorName.peek() };
}

/** Without its translations, which would hide the author's own wording from other readers. */
export function inPageLanguage(original: Level): Level {
  const { translations: _translations, ...level } = original;
  const { title, description } = wordingOf(original);
  return { ...level, title, description };
}

export function remixOf(original: Level): Level {
  const level = inPageLanguage(original);
  return startedFrom(level, markedTitle(level.title, t("editor.remixMark")));
}

/**
 * Turns a remix into the level itself, if this browser may now change that. The author's edits
 * stay, and the wording that the remix changed is put back.
 */
export async function claimOriginal(doc: LevelDocument): Promise<void> {
  const { library, toast } = doc.services;
  const original = doc.original.peek();
  if (!original || !await library.canEdit(original.id)) return;
  const stored = await library.load(original.id);
  // A remix that is being saved is a level of its own.
  if (doc.original.peek() !== original || doc.saving.peek() || doc.unanswered.peek()) return;
  const remix = { ...remixOf(stored.level), title: original.remixTitle };
  const untouched = (["title", "author", "description", "translations"] as const)
    .filter((field) => doc.level.peek()[field] === remix[field]);
  batch(() => {
    doc.edit(Object.fromEntries(untouched.map((field) => [field, stored.level[field]])));
    // With the version that the remix began from, Save finds out if the level has changed since.
    doc.saved.value = { id: original.id, version: original.version };
    doc.original.value = doc.base.value = undefined;
    noteStored(doc, stored);
  });
  toast(message("editor.remixClaimed", { title: stored.level.title }));
}
