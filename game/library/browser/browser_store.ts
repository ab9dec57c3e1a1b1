/** Transactions on the IndexedDB store that holds a static site's levels and scores. */
import { promisifyRequest } from "idb-keyval";
import { message } from "../../core/message.ts";
import { siteStore } from "../../ui/page/storage.ts";
import { LibraryError } from "../library_error.ts";

const VERSION = 1;

type Key = (string | number)[];

export interface Records {
  get<T>(key: Key): Promise<T | undefined>;
  /** The values whose keys start with `prefix`, in the order of their keys. */
  under<T>(prefix: Key): Promise<T[]>;
  put(key: Key, value: unknown): void;
}

const useStore = siteStore("linkshot-library", "records");

/** Runs `work` as one transaction, which other tabs wait for. It may await only its `records`. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (records: Records) => Promise<T>,
): Promise<T> {
  try {
    return await useStore(mode, async (store) => {
      const done = promisifyRequest(store.transaction);
      return (await Promise.all([work(recordsIn(store)), done]))[0];
    });
  } catch (error) {
    if (error instanceof LibraryError) throw error;
    throw new LibraryError("storage", message("server.storageFailed"));
  }
}

function recordsIn(store: IDBObjectStore): Records {
  return {
    get: async (key) => (await promisifyRequest(store.get(key)))?.value,
    async under(prefix) {
      // An array sorts after every string and number.
      const range = IDBKeyRange.bound(prefix, [...prefix, []]);
      return (await promisifyRequest(store.getAll(range))).map(({ value }) => value);
    },
    put: (key, value) => store.put({ version: VERSION, value }, key),
  };
}
