import { useMemo } from "preact/hooks";

let last = 0;

/** An id that no other element has. Preact's own repeats in each player that is mounted on a page. */
export function useId(): string {
  return useMemo(() => `id-${++last}`, []);
}
