import { LibraryBig } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ShelfName } from "../../library/community/community.ts";
import type { ListedEntry } from "../../library/library.ts";
import { Button } from "../../ui/controls/button.tsx";
import { t } from "../../ui/words/language.ts";
import { hrefs } from "../routes.ts";
import { browsed } from "./browsing.ts";
import { EntryCards } from "./entry_card.tsx";

/** The latest few on the home page, and the way to the rest. */
export function Shelf(
  { shelf, game, entries }: { shelf: ShelfName; game: string; entries: ListedEntry[] },
): VNode {
  useEffect(() => void (browsed.last = undefined), []);
  return (
    <section class="shelf">
      <div class="shelf-head library-head">
        <h2>{t(shelf === "levels" ? "app.savedLevels" : "community.publishedPacks")}</h2>
        <Button
          icon={LibraryBig}
          label={t(shelf === "levels" ? "community.allLevels" : "community.allPacks")}
          href={hrefs.library(shelf, game)}
        />
      </div>
      <EntryCards shelf={shelf} entries={entries} />
    </section>
  );
}
