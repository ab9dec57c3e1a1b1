import type { Search, Watch } from "../core/search.ts";

const SLICE_MS = 25;

/**
 * Runs a search in slices. The event loop turns between them, which lets a cancellation arrive
 * and lets a physics engine's finalizers free its memory.
 */
export async function drive<T>(search: Search<T>, { signal, onProgress }: Watch = {}): Promise<T> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    onProgress?.(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    // Thrown inside the search, so that its `finally` blocks run.
    if (signal?.aborted) search.throw(signal.reason);
    sliceEnd = performance.now() + SLICE_MS;
  }
}
