import { useEffect } from "preact/hooks";

/** Names the tab, and so the bookmark and the entry in the history. */
export function usePageTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Linkshot` : "Linkshot";
  }, [title]);
}
