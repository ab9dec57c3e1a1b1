/**
 * Saving removes a draft, but other tabs and the browser's history still hold its address. This
 * remembers which level such an address became.
 */
import { storedSignal } from "../../game/ui/page/stored.ts";

const MOST_KEPT = 100;

const savedDrafts = storedSignal<{ href: string; id: string }[]>("savedDrafts", []);

export function noteSavedDraft(href: string, id: string): void {
  const others = savedDrafts.peek().filter((draft) => draft.href !== href);
  savedDrafts.value = [{ href, id }, ...others].slice(0, MOST_KEPT);
}

export function idOfSavedDraft(href: string): string | undefined {
  return savedDrafts.peek().find((draft) => draft.href === href)?.id;
}
