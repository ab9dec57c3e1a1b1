/** Saving a document to the library, and what stands in its way. */
import { batch, type Signal, signal } from "@preact/signals";
import type { Message } from "../../game/core/message.ts";
import { library } from "../../game/library/current.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { reasonOf, t } from "../../game/ui/words/language.ts";
import { announce } from "../../game/ui/controls/notices.tsx";
import { routeHref } from "../../game/ui/page/route.ts";
import type { LevelDocument } from "./document.ts";
import { markedTitle } from "./levels.ts";
import { provenLevel } from "./proven.ts";
import { noteSavedDraft } from "./saved_drafts.ts";

export interface SaveFailure {
  doc: LevelDocument;
  /** `stale`: the stored level is newer. `barred`: it is gone, or not ours to change. */
  kind: "stale" | "barred" | "other";
  reason: Message;
}

const BARRED = new Set(["not_found", "unauthorized", "forbidden", "read_only"]);

export const saveFailure: Signal<SaveFailure | undefined> = signal();
export const savesUnderWay: Signal<number> = signal(0);
let queue = Promise.resolve();

/** Saves go one at a time, or a second press of Save would make a second level. */
export function save(doc: LevelDocument): Promise<void> {
  savesUnderWay.value++;
  return queue = queue.then(async () => {
    try {
      await store(doc);
      saveFailure.value = undefined;
      announce(t("editor.savedToast", { title: doc.level.peek().title }));
    } catch (error) {
      saveFailure.value = { doc, kind: kindOf(error), reason: reasonOf(error) };
    } finally {
      savesUnderWay.value--;
    }
  });
}

/** Saves the document as a level of its own, and leaves the stored one as it is. */
export function saveAsCopy(doc: LevelDocument): Promise<void> {
  detach(doc);
  doc.edit({ title: markedTitle(doc.level.peek().title, t("editor.copyMark")) });
  return save(doc);
}

/** Makes the document a draft that belongs to no stored level. */
export function detach(doc: LevelDocument): void {
  batch(() => doc.saved.value = doc.base.value = undefined);
}

async function store(doc: LevelDocument): Promise<void> {
  const level = doc.level.peek();
  const proven = await provenLevel(doc);
  const before = doc.saved.peek();
  const { id, version } = before
    ? await library().update(before.id, proven, before.version)
    : await library().create(proven);
  if (doc.href.peek() !== doc.base.peek()?.href) noteSavedDraft(doc.href.peek(), id);
  batch(() => {
    doc.saved.value = { id, version };
    doc.base.value = { level, proof: proven.solution, href: routeHref("level", id) };
    doc.warnings.value = [];
  });
}

function kindOf(error: unknown): SaveFailure["kind"] {
  if (!(error instanceof LibraryError)) return "other";
  return error.code === "stale" ? "stale" : BARRED.has(error.code) ? "barred" : "other";
}

/** Resolves once no save is under way. */
export function savesSettled(): Promise<void> {
  return queue;
}
