import { siteKey } from "../../game/ui/page/storage.ts";
import type { Drafts } from "./drafts.ts";
import { unlessBlocked } from "./records.ts";

/**
 * A page that closes cannot wait for IndexedDB, so it leaves its unwritten changes in
 * `localStorage`, and the next page to start takes them up.
 */
export function rescueAcrossReloads(drafts: Drafts): void {
  const prefix = siteKey("linkshot.unwritten-draft.");
  void unlessBlocked(() => {
    for (const name of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
      const { version, changes } = JSON.parse(localStorage[name]);
      if (version !== 1) continue;
      changes.forEach(drafts.change);
      localStorage.removeItem(name);
    }
  });
  addEventListener("pagehide", () => {
    const changes = drafts.unwritten();
    if (changes.length === 0) return;
    const record = JSON.stringify({ version: 1, changes });
    void unlessBlocked(() => localStorage.setItem(prefix + changes[0].writer, record));
  });
}
