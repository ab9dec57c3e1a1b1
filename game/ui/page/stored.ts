import { type Signal, signal } from "@preact/signals";
import { siteKey } from "./storage.ts";
import { readStored, writeStored } from "./stored_value.ts";

/** Becomes true once the browser has refused to keep something. */
export const storageFailed: Signal<boolean> = signal(false);

/**
 * A small value that the browser remembers, kept in step between tabs. Where storage is full or
 * blocked it still works until the page closes.
 */
export function storedSignal<T>(name: string, initial: T): Signal<T> {
  const key = siteKey(`linkshot.${name}`);
  let inStore = readStored(key, initial);
  const stored = signal(inStore);
  stored.subscribe((value) => {
    if (value !== inStore && !writeStored(key, inStore = value)) storageFailed.value = true;
  });
  addEventListener("storage", (event) => {
    if (event.key === key) stored.value = inStore = readStored(key, initial);
  });
  return stored;
}
