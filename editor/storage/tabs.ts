/** Tells this tab from the editor's other tabs, and carries news between them. */
import type { Saved } from "../../game/library/library.ts";
import { siteKey } from "../../game/ui/page/storage.ts";
import { randomKey } from "./random_key.ts";
import { unlessBlocked } from "./records.ts";

/** A saved level got a new title, and with it a new version. */
export interface Renaming {
  from: Saved;
  to: Saved;
  title: string;
}

export type TabNews =
  /** A draft went to the trash: it was discarded, or a later draft superseded it. */
  | { kind: "discarded" | "superseded"; key: string }
  | ({ kind: "renamed" } & Renaming);

export interface Tab {
  /** The same after a reload, but not in a duplicate of the tab. */
  id: string;
  /** Reaches the other tabs only. */
  tell(news: TabNews): void;
  /** Returns the way to stop listening. */
  listen(hear: (news: TabNews) => void): () => void;
}

export function browserTab(): Tab {
  const channel = new BroadcastChannel(siteKey("linkshot-editor"));
  return {
    id: claimId(),
    tell: (news) => channel.postMessage(news),
    listen(hear) {
      const listening = new AbortController();
      channel.addEventListener("message", ({ data }) => hear(data), listening);
      return () => listening.abort();
    },
  };
}

/** A duplicated tab gets a copy of `sessionStorage`, so the id is there only between two pages. */
function claimId(): string {
  const name = siteKey("linkshot.editor-tab");
  let id = randomKey();
  const take = (): unknown =>
    unlessBlocked(() => {
      id = sessionStorage.getItem(name) ?? id;
      sessionStorage.removeItem(name);
    });
  take();
  addEventListener("pageshow", take);
  addEventListener("pagehide", () => unlessBlocked(() => sessionStorage.setItem(name, id)));
  return id;
}
