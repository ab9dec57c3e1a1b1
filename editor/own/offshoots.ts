/**
 * A level that is made from a list may then be edited or saved. This keeps track of what it became,
 * so that the pack has the edits and a second Save makes no copy.
 */
import type { Level } from "../../game/core/level.ts";
import { fingerprint } from "../../game/level/text/fingerprint.ts";
import type { Saved } from "../../game/library/library.ts";
import { hasCode } from "../../game/library/library_error.ts";
import { routeHref } from "../../game/ui/page/route.ts";
import { openDocument, openRoute, openSource } from "../document/open_document.ts";
import { services } from "../services.ts";
import { idOfSavedDraft } from "../storage/saved_drafts.ts";
import { noteOffshoot, offshootAt } from "./making.ts";

/** One of the levels on show. */
export interface Slot {
  /** Its place among those of the words or of the photos, as in `words 0`. */
  name: string;
  /** The fingerprint of the level that the list gives, before any edit. */
  print: string;
  /** The editor's route to its edited or saved version. */
  route?: string[];
  isSaved?: boolean;
}

/** The level as it was last edited or saved; or as it is given, if the list has changed since. */
export async function latestOf(name: string, given: Level): Promise<{ level: Level; slot: Slot }> {
  const slot = { name, print: fingerprint(JSON.stringify(given)) };
  const { print, draftKey = "", saved } = offshootAt(name) ?? {};
  if (print !== slot.print) return { level: given, slot };
  const { drafts, library } = services();
  const draft = await drafts.load(draftKey).catch(() => undefined);
  if (draft && !draft.discarded) {
    return {
      level: draft.level,
      slot: { ...slot, route: ["draft", draftKey], isSaved: !!draft.saved },
    };
  }
  const id = idOfSavedDraft(routeHref("draft", draftKey)) ?? saved?.id;
  const stored = id ? await library.load(id).catch(() => undefined) : undefined;
  if (!stored) return { level: given, slot };
  return { level: stored.level, slot: { ...slot, route: ["level", stored.id], isSaved: true } };
}

export async function openSlot({ name, print, route }: Slot, level: Level): Promise<void> {
  if (route) return openRoute(...route);
  await openSource({ level });
  const [, kind, draftKey] = openDocument.peek()?.href.peek().split("/") ?? [];
  if (kind === "draft") noteOffshoot(name, { print, draftKey });
}

/** Replaces the level that the slot was last saved as, unless that has been changed or deleted. */
export async function saveSlot(slot: Slot, level: Level, idempotencyKey: string): Promise<void> {
  if (slot.isSaved) return;
  const { library } = services();
  const before = offshootAt(slot.name)?.saved;
  const create = (): Promise<Saved> => library.create(level, idempotencyKey);
  const saved = !before
    ? await create()
    : await library.update(before.id, level, before.version).catch((error) => {
      if (hasCode(error, "stale") || hasCode(error, "not_found")) return create();
      throw error;
    });
  noteOffshoot(slot.name, { print: slot.print, saved });
  Object.assign(slot, { route: ["level", saved.id], isSaved: true });
}
