import { type Signal, signal } from "@preact/signals";
import { siteKey } from "./storage.ts";

const VERSION = 1;

/** Becomes true once the browser has refused to keep something. */
export const storageFailed: Signal<boolean> = signal(false);

/**
 * A small value that the browser remembers, kept in step between tabs. Where storage is full or
 * blocked it still works until the page closes.
 */
export function storedSignal<T>(name: string, initial: T): Signal<T> {
  const key = siteKey(`linkshot.${name}`);
  let inStore = read(key, initial);
  const stored = signal(inStore);
  stored.subscribe((value) => {
    if (value !== inStore) write(key, inStore = value);
  });
  addEventListener("storage", (event) => {
    if (event.key === key) stored.value = inStore = read(key, initial);
  });
  return stored;
}

function read<T>(key: string, initial: T): T {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? "null");
    return record?.version === VERSION ? record.value as T : initial;
  } catch {
    return initial;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
  } catch {
    storageFailed.value = true;
  }
}
