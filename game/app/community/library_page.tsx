import { PencilRuler } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SHELVES } from "../../library/community/community.ts";
import { Button } from "../../ui/controls/button.tsx";
import { hasServer } from "../../ui/page/build_info.ts";
import { say, t } from "../../ui/words/language.ts";
import { ListPage } from "../pages/list_page.tsx";
import { hrefs } from "../routes.ts";
import { browsed, type Browsing, browsingAt, hrefOf, NARROWINGS } from "./browsing.ts";
import { EntryCards } from "./entry_card.tsx";
import { LibraryFilters } from "./library_filters.tsx";
import { useEntries } from "./use_entries.ts";

/** Every saved level or published pack, to search, sort and filter. */
export function LibraryPage({ parts }: { parts: string[] }): VNode {
  const [browsing, setBrowsing] = useState(() =>
    browsingAt(hasServer() ? parts : ["levels", ...parts.slice(1)])
  );
  const { shown, loading, failure, more } = useEntries(browsing);
  usePlace(hrefOf(browsing), shown?.entries.length);
  const change = (changes: Partial<Browsing>): void => setBrowsing({ ...browsing, ...changes });

  return (
    <ListPage
      title={t("community.library")}
      back={hrefs.home(browsing.game)}
      buttons={hasServer() && SHELVES.map((shelf) => (
        <Button
          key={shelf}
          class="shelf-choice"
          label={t(`community.${shelf}`)}
          pressed={shelf === browsing.shelf}
          onClick={() => change({ shelf })}
        />
      ))}
    >
      <section class="shelf" aria-busy={loading}>
        <LibraryFilters browsing={browsing} onChange={change} />
        {shown && <EntryCards {...shown} />}
        <p class={shown?.entries.length || failure ? "unseen" : "empty"} role="status">
          {!failure && (shown ? summaryOf(browsing, shown.entries.length) : t("app.loading"))}
        </p>
        {shown?.entries.length === 0 && (isNarrowed(browsing)
          ? (
            <Button
              label={t("community.clearFilters")}
              onClick={() => setBrowsing({ ...browsingAt([browsing.shelf]), sort: browsing.sort })}
            />
          )
          : <Button icon={PencilRuler} label={t("app.editor")} href={hrefs.editor()} />)}
        {failure && <p class="empty" role="alert">{say(failure)}</p>}
        {more && <Button label={t(failure ? "app.tryAgain" : "app.showMore")} onClick={more} />}
      </section>
    </ListPage>
  );
}

function isNarrowed(browsing: Browsing): boolean {
  return ([...NARROWINGS, "game", "q"] as const).some((name) => browsing[name]);
}

function summaryOf(browsing: Browsing, count: number): string {
  if (count > 0) return t("community.shownCount", { count });
  if (isNarrowed(browsing)) return t("community.noMatches");
  return t(browsing.shelf === "levels" ? "community.noLevels" : "community.noPacks");
}

/** Keeps the address in step with the list, and comes back to where the list was left. */
function usePlace(href: string, shown: number | undefined): void {
  const [left] = useState(browsed.last);
  useLayoutEffect(() => {
    if (shown !== undefined) scrollTo(0, left?.href === href ? left.scrollY : 0);
  }, [shown === undefined]);
  useLayoutEffect(() => {
    try {
      history.replaceState(history.state, "", href);
    } catch {
      // Safari allows only so many changes a minute, and the list works without its address.
    }
    if (shown === undefined) return;
    const remember = (): void => void (browsed.last = { href, shown, scrollY });
    remember();
    addEventListener("scroll", remember);
    return () => removeEventListener("scroll", remember);
  }, [href, shown]);
}
