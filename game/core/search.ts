/**
 * Long work that reports its progress and can be cancelled. It yields how far it has come, from 0
 * to 1, every few milliseconds of work, and frees what it holds in a `finally`. Its budget counts
 * steps, never seconds, so its result is the same on every machine.
 */
export type Search<T> = Generator<number, T, void>;

export interface Watch {
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

/** Runs a search to its end without a break. */
export function finish<T>(search: Search<T>): T {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
