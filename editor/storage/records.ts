import { get, promisifyRequest, values } from "idb-keyval";
import { siteStore } from "../../game/ui/page/storage.ts";

/** Values by key, in a store that all the editor's tabs share. */
export interface Records<T> {
  all(): Promise<T[]>;
  get(key: string): Promise<T | undefined>;
  /** Reads and writes in one transaction. When `change` gives nothing, the record is removed. */
  update(key: string, change: (stored: T | undefined) => T | undefined): Promise<void>;
}

export function browserRecords<T>(database: string, name: string): Records<T> {
  const store = siteStore(database, name);
  return {
    all: () => values(store),
    get: (key) => get(key, store),
    update: (key, change) =>
      store("readwrite", async (records) => {
        const stored = await promisifyRequest<T | undefined>(records.get(key));
        const next = change(stored);
        if (next === undefined) records.delete(key);
        else if (next !== stored) records.put(next, key);
        await promisifyRequest(records.transaction);
      }),
  };
}

/** Blocked storage reads as empty. The author hears of it when there is something to keep. */
export async function unlessBlocked<T>(use: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
