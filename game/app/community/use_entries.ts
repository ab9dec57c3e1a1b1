import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../core/message.ts";
import { library } from "../../library/current.ts";
import { listOn } from "../../library/http/shelf_requests.ts";
import type { ShelfName } from "../../library/community/community.ts";
import type { LevelPage, ListedEntry, ListQuery } from "../../library/library.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { browsed, type Browsing, hrefOf, queryOf } from "./browsing.ts";

const PAGE_SIZE = 20;

interface Entries {
  /** The last list stays while the next one loads, so the page does not jump. */
  shown?: { shelf: ShelfName; entries: ListedEntry[] };
  loading: boolean;
  failure?: Message;
  /** Loads the next page, or the one that failed. Absent when there is no more. */
  more?(): void;
}

/** A list that grows a page at a time. */
export function useEntries(browsing: Browsing): Entries {
  const href = hrefOf(browsing);
  const [loaded, setLoaded] = useState<LevelPage & { href: string; shelf: ShelfName }>();
  const [asked, setAsked] = useState(0);
  const { value, failure } = useAsync(async () => {
    const before = loaded?.href === href && loaded.next ? loaded : undefined;
    const left = !loaded && browsed.last?.href === href ? browsed.last.shown : 0;
    const limit = Math.max(PAGE_SIZE, left);
    const { shelf } = browsing;
    const page = await list(shelf, { ...queryOf(browsing), limit, after: before?.next! });
    // A count that changes between two pages can bring a level up twice.
    const byId = new Map([...before?.levels ?? [], ...page.levels].map((it) => [it.id, it]));
    return { ...page, href, shelf, levels: [...byId.values()] };
  }, [href, asked]);
  useEffect(() => value && setLoaded(value), [value]);
  const latest = value ?? loaded;
  const isStale = failure && latest?.href !== href;
  return {
    shown: latest && !isStale ? { shelf: latest.shelf, entries: latest.levels } : undefined,
    loading: !value && !failure,
    failure,
    more: failure || latest?.next ? () => (value || failure) && setAsked(asked + 1) : undefined,
  };
}

function list(shelf: ShelfName, query: ListQuery): Promise<LevelPage> {
  return shelf === "levels" ? library().list(query) : listOn(shelf, query);
}
