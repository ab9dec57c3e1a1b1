import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LevelPage, ListedEntry, ListQuery } from "../../game/library/library.ts";
import { t } from "../../game/ui/words/language.ts";
import { Pending } from "../pending.tsx";
import { type Filter, isNarrowed } from "./filter.ts";
import { refreshLists, useListing } from "./listing.ts";
import { PAGE_SIZE, Pager } from "./pager.tsx";

interface Props {
  filter: Filter;
  list(query: ListQuery): Promise<LevelPage>;
  /** What to do when there are none. */
  empty: string;
  card(entry: ListedEntry): VNode;
}

/** The saved levels or the published packs, fetched a page at a time. */
export function StoredList({ filter, list, empty, card }: Props): VNode {
  // Where each page seen so far starts. A new filter starts over.
  const starts = useMemo((): (string | undefined)[] => [undefined], [filter]);
  const [turned, setTurned] = useState({ starts, page: 0 });
  const page = turned.starts === starts ? turned.page : 0;
  const { value: listed, failure } = useListing(async () => {
    const query = { game: filter.game || undefined, q: filter.text.trim() || undefined };
    const found = await list({
      ...query,
      after: starts[page],
      limit: PAGE_SIZE,
      unfinished: true,
    });
    starts[page + 1] = found.next ?? undefined;
    return found;
  }, [filter, page]);
  if (!listed) return <Pending failure={failure} onRetry={refreshLists} />;
  return (
    <>
      {listed.broken.length > 0 && <BrokenFiles files={listed.broken} />}
      {listed.levels.length === 0
        ? <p class="empty-list">{isNarrowed(filter) ? t("library.noMatches") : empty}</p>
        : (
          <ul key={page} class="level-grid">
            {listed.levels.map(card)}
          </ul>
        )}
      <Pager
        page={page}
        hasNext={listed.next !== null}
        onTurn={(page) => {
          if (page === 0 || starts[page]) setTurned({ starts, page });
        }}
      />
    </>
  );
}

function BrokenFiles({ files }: { files: LevelPage["broken"] }): VNode {
  return (
    <details class="note">
      <summary>{t("library.brokenFiles", { count: files.length })}</summary>
      <ul>
        {files.map(({ file, reason }) => (
          <li key={file}>{t("editor.aboutFile", { name: file, remark: reason })}</li>
        ))}
      </ul>
    </details>
  );
}
