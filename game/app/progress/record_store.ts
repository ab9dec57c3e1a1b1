/**
 * A bounded set of records in Web Storage. Each has a storage key of its own, so a tab that writes
 * one cannot undo what another tab has done to the rest.
 */
import { signal } from "@preact/signals";
import { siteKey } from "../../ui/page/storage.ts";
import { storageFailed } from "../../ui/page/stored.ts";

const VERSION = 1;

export interface Dated {
  /** In milliseconds since 1970. The oldest records make room for new ones. */
  at: number;
}

/** A component that reads a store follows its changes, those of other tabs included. */
export interface RecordStore<T> {
  get(key: string): T | undefined;
  /** The latest first. */
  list(): [key: string, record: T][];
  /** False if storage is full or blocked. The records then last until the page closes. */
  put(records: Record<string, T>): boolean;
  remove(key: string): void;
}

interface Options<T> {
  name: string;
  /** A function, because a browser that blocks storage throws when it is so much as named. */
  storage(): Storage;
  /** The latest record is kept even if it is larger than this by itself. */
  limits: { records: number; characters: number };
  /** A stored record for which this is false, or throws, counts as absent. */
  isWhole(record: T): boolean;
}

export function createRecordStore<T extends Dated>(
  { name, storage, limits, isWhole }: Options<T>,
): RecordStore<T> {
  const prefix = siteKey(`linkshot.${name}.`);
  const unsaved = new Map<string, T>();
  const revision = signal(0);
  const changed = (): void => void (revision.value = revision.peek() + 1);
  addEventListener("storage", ({ key }) => (key?.startsWith(prefix) ?? true) && changed());

  const textOf = (key: string): string => tried(() => storage().getItem(prefix + key)) ?? "";

  function keys(): string[] {
    const stored = (tried(() => Object.keys(storage())) ?? [])
      .filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    return [...new Set([...stored, ...unsaved.keys()])];
  }

  function get(key: string): T | undefined {
    void revision.value;
    return unsaved.get(key) ?? tried(() => {
      const { version, value } = JSON.parse(textOf(key));
      return version === VERSION && isWhole(value) ? value as T : undefined;
    });
  }

  function list(): [string, T][] {
    void revision.value;
    return keys().map((key): [string, T | undefined] => [key, get(key)])
      .filter((entry): entry is [string, T] => entry[1] !== undefined)
      .sort(([, a], [, b]) => b.at - a.at);
  }

  function remove(key: string): void {
    unsaved.delete(key);
    tried(() => storage().removeItem(prefix + key));
    changed();
  }

  function dropOldest(): void {
    const all = keys();
    let characters = all.reduce((sum, key) => sum + textOf(key).length, 0);
    const fit = (count: number): boolean =>
      count <= limits.records && characters <= limits.characters;
    if (fit(all.length)) return;
    for (const left = list(); left.length > 1 && !fit(left.length);) {
      const [key] = left.pop()!;
      characters -= textOf(key).length;
      remove(key);
    }
  }

  function put(records: Record<string, T>): boolean {
    let saved = true;
    for (const [key, value] of Object.entries(records)) {
      try {
        storage().setItem(prefix + key, JSON.stringify({ version: VERSION, value }));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
        saved = false;
        storageFailed.value = true;
      }
    }
    dropOldest();
    changed();
    return saved;
  }

  return { get, list, put, remove };
}

function tried<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
