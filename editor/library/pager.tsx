import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../game/ui/controls/button.tsx";
import { t } from "../../game/ui/words/language.ts";

export const PAGE_SIZE = 20;

interface PagerProps {
  /** From 0. */
  page: number;
  hasNext: boolean;
  onTurn(page: number): void;
}

export function Pager({ page, hasNext, onTurn }: PagerProps): VNode | null {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void row.current?.closest("dialog")?.scrollTo(0, 0), [page]);
  if (page === 0 && !hasNext) return null;
  return (
    <div ref={row} class="row pager">
      <Button
        icon={ChevronLeft}
        label={t("library.previousPage")}
        compact="narrow"
        repeats
        disabled={page === 0}
        onClick={() => onTurn(page - 1)}
      />
      <span role="status">{t("library.page", { number: page + 1 })}</span>
      <Button
        icon={ChevronRight}
        label={t("library.nextPage")}
        compact="narrow"
        repeats
        disabled={!hasNext}
        onClick={() => onTurn(page + 1)}
      />
    </div>
  );
}

interface PagedProps<T> {
  items: readonly T[];
  /** What to do when there are none. */
  empty?: string;
  card(item: T, index: number): VNode;
}

/** The cards of a list that is loaded whole, a page at a time. */
export function PagedCards<T>({ items, empty, card }: PagedProps<T>): VNode {
  const [wanted, setPage] = useState(0);
  if (items.length === 0) return <p class="empty-list">{empty}</p>;
  const page = Math.min(wanted, Math.ceil(items.length / PAGE_SIZE) - 1);
  const first = page * PAGE_SIZE;
  return (
    <>
      <ul key={page} class="level-grid">
        {items.slice(first, first + PAGE_SIZE).map((item, index) => card(item, first + index))}
      </ul>
      <Pager page={page} hasNext={first + PAGE_SIZE < items.length} onTurn={setPage} />
    </>
  );
}
