/** Saving a document to the library. */
import { batch } from "@preact/signals";
import { newIdempotencyKey, type StoredLevel } from "../../game/library/library.ts";
import { LibraryError } from "../../game/library/library_error.ts";
import { announce } from "../../game/ui/controls/notices.tsx";
import { routeHref } from "../../game/ui/page/route.ts";
import { reasonOf, t } from "../../game/ui/words/language.ts";
import type { SentSave } from "../storage/draft.ts";
import { noteSavedDraft } from "../storage/saved_drafts.ts";
import type { LevelDocument, SaveFailure } from "./document.ts";
import { differsInProofAtMost, markedTitle, sameLevel } from "./levels.ts";
import { provenLevel } from "./proven.ts";

/**
 * The errors that refuse a save for good. After any other, the library may hold it, from this try
 * or from an earlier one.
 */
const REFUSALS: Partial<Record<LibraryError["code"], SaveFailure["kind"]>> = {
  stale: "stale",
  not_found: "barred",
  unauthorized: "barred",
  forbidden: "barred",
  read_only: "barred",
  invalid: "other",
  too_large: "other",
  key_reused: "other",
};

/** Waits for the document's earlier saves, or a second press of Save would make a second level. */
export function save(doc: LevelDocument): Promise<void> {
  const saving = Promise.resolve(doc.saving.peek()).then(async () => {
    doc.saveFailure.value = undefined;
    try {
      await store(doc);
      announce(t("editor.savedToast", { title: doc.level.peek().title }));
    } catch (error) {
      const refusal = error instanceof LibraryError ? REFUSALS[error.code] : undefined;
      if (refusal) doc.unanswered.value = undefined;
      doc.saveFailure.value = { kind: refusal ?? "other", reason: reasonOf(error) };
    }
    if (doc.saving.peek() === saving) doc.saving.value = undefined;
  });
  return doc.saving.value = saving;
}

/** Saves the document as a level of its own, and leaves the stored one as it is. */
export function saveAsCopy(doc: LevelDocument): Promise<void> {
  batch(() => {
    doc.saved.value = doc.base.value = undefined;
    doc.edit({ title: markedTitle(doc.level.peek().title, t("editor.copyMark")) });
  });
  return save(doc);
}

async function store(doc: LevelDocument): Promise<void> {
  // A file, or a draft of release 1, can come without a title.
  if (!doc.level.peek().title.trim()) doc.edit({ title: t("editor.untitled") });
  const level = doc.level.peek();
  const proven = await provenLevel(doc);
  // A save that got no answer goes again exactly as it was, to learn what became of it.
  const earlier = doc.unanswered.peek();
  if (earlier) await send(doc, earlier);
  if (!earlier || !sameLevel(earlier.level, proven)) {
    await send(doc, { idempotencyKey: newIdempotencyKey(), level: proven });
  }
  const { id } = doc.saved.peek()!;
  noteSavedDraft(doc.href.peek(), id);
  batch(() => {
    doc.base.value = { level, proof: proven.solution, href: routeHref("level", id) };
    doc.warnings.value = [];
  });
}

async function send(doc: LevelDocument, sent: SentSave): Promise<void> {
  doc.unanswered.value = sent;
  const { library } = doc.services;
  const before = doc.saved.peek();
  const { id, version } = before
    ? await library.update(before.id, sent.level, before.version)
    : await library.create(sent.level, sent.idempotencyKey);
  batch(() => {
    doc.saved.value = { id, version };
    doc.unanswered.value = doc.original.value = doc.base.value = undefined;
  });
}

/** Shows a document as saved, if it holds just what the library does. */
export function noteStored(doc: LevelDocument, { id, version, level: stored }: StoredLevel): void {
  const level = doc.level.peek();
  if (doc.saved.peek()?.version !== version || !differsInProofAtMost(level, stored)) return;
  doc.base.value = { level, proof: stored.solution, href: routeHref("level", id) };
}
