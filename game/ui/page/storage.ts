/**
 * Names for what the browser stores. Browsers keep storage by host, and several static sites can
 * share one, so each static site puts its own path before every name.
 *
 * Release 1 used the bare names. A static site copies what it finds under those once, and leaves
 * the originals for the other sites on the host to copy.
 */
import { createStore, entries, promisifyRequest, type UseStore } from "idb-keyval";
import { buildInfo, isEmbedded, siteUrl } from "./build_info.ts";

let prefix: string | undefined;

/** This site's name for a `localStorage` key, a channel or a lock. `name` starts with `linkshot`. */
export function siteKey(name: string): string {
  if (prefix === undefined) {
    const isStatic = "document" in globalThis && buildInfo().hosting === "static";
    prefix = isStatic ? new URL(siteUrl()).pathname : "";
    // Any site can frame the embedded page, so it sees nothing that the other pages have stored.
    if (isEmbedded()) prefix += "embed/";
    else if (prefix && !buildInfo().alone) copyBareKeys(prefix);
  }
  return prefix + name;
}

/** Like idb-keyval's `createStore`, under this site's name. It opens when it is first used. */
export function siteStore(database: string, store: string): UseStore {
  let opened: Promise<UseStore> | undefined;
  return async (mode, work) => {
    opened ??= openStore(database, store);
    opened.catch(() => opened = undefined);
    return (await opened)(mode, work);
  };
}

/** Asks the browser not to clear this site's storage when it is unused or space is short. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}

function copyBareKeys(prefix: string): void {
  try {
    if (localStorage.getItem(`${prefix}copied`)) return;
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("linkshot") && localStorage.getItem(prefix + key) === null) {
        localStorage.setItem(prefix + key, localStorage[key]);
      }
    }
    localStorage.setItem(`${prefix}copied`, "1");
  } catch {
    // Storage is blocked or full, which the first write reports. The next visit tries again.
  }
}

async function openStore(database: string, store: string): Promise<UseStore> {
  const name = siteKey(database);
  const own = createStore(name, store);
  if (name === database || buildInfo().alone) return own;
  const isCopied = (marks: IDBObjectStore): Promise<number> => promisifyRequest(marks.count(store));
  const marks = createStore(`${name} copied`, "marks");
  if (await marks("readonly", isCopied)) return own;
  const records = await entries(createStore(database, store));
  await own("readwrite", (target) => {
    // What another tab has written meanwhile is newer, and stays.
    for (const [key, value] of records) {
      target.add(value, key).onerror = (event) => {
        event.preventDefault();
        event.stopPropagation();
      };
    }
    return promisifyRequest(target.transaction);
  });
  await marks("readwrite", (done) => promisifyRequest(done.put(true, store)));
  return own;
}
