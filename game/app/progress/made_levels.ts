/**
 * Keeps the latest levels that the worker has made. So one made ahead is there when its turn comes,
 * a reload need not wait, and a new release does not change the board under a game in progress.
 */
import type { Level } from "../../core/level.ts";
import { createRecordStore, type Dated } from "./record_store.ts";

interface Made {
  level: Level;
}

const kept = createRecordStore<Dated & { made: Made }>({
  name: "made",
  storage: () => localStorage,
  limits: { records: 60, characters: 400_000 },
  isWhole: ({ made }) => Boolean(made.level.game),
});
const making = new Map<string, Promise<Made>>();

/** `name` must say all that the level is made from. */
export async function madeOnce<T extends Made>(name: string, make: () => Promise<T>): Promise<T> {
  if (!making.has(name)) {
    const earlier = kept.get(name)?.made;
    making.set(name, earlier ? Promise.resolve(earlier) : make());
  }
  const made = await making.get(name)!.finally(() => making.delete(name));
  kept.put({ [name]: { at: Date.now(), made } });
  return made as T;
}
